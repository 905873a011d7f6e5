topics:
  - name: fork_exec
    description: creating processes
    examples:
      - "Why does hello print four times?"
      - "child turns into a zombie"
      - "what does waitpid return"
      - "code after execvp never runs"
  - name: scheduling
    description: who gets the CPU
    examples:
      - "Round robin with quantum 4, average wait?"
      - "MLFQ priority boost"
      - "does SJF starve long jobs"
      - "turnaround vs response time"
  - name: locks
    description: mutual exclusion
    examples:
      - "Counter is wrong with two threads"
      - "mutex or semaphore"
      - "why wrap cond_wait in a while"
      - "is spinning ever beter than sleeping"
  - name: deadlock
    description: circular waiting
    examples:
      - "Banker's algorithm safe state"
      - "each thread holds what the other wants"
      - "all five philosophers grab the left fork"
      - "four Coffman conditions"
  - name: paging
    description: address translation
    examples:
      - "How many bits for the offset?"
      - "what happens on a TLB miss"
      - "virtual to physical walk with two levels"
      - "size of a PTE"
  - name: page_replacement
    description: choosing what to evict
    examples:
      - "LRU vs clock"
      - "more frames gave more faults??"
      - "who gets kicked out to swap"
      - "what is thrashing"
  - name: file_systems
    description: data on disk
    examples:
      - "Max size with double indirect blocks"
      - "hard link vs symlink"
      - "what is stored in an inode"
      - "how journaling survives a crash"
  - name: syscalls
    description: entering the kernel
    examples:
      - "How do arguments cross from user mode?"
      - "what's saved in the trapframe"
      - "adding a new call number to xv6"
      - "what ecall does"
  - name: ipc
    description: pipes and messages
    examples:
      - "Reader never sees EOF"
      - "dup2 order for ls into wc"
      - "shared memory or message queue"
      - "how two programs send data each other"
  - name: qemu_setup
    description: getting the emulator running
    examples:
      - "riscv64 toolchain not found"
      - "VM won't boot on my M2"
      - "does it work under WSL"
      - "how do I quit the emulator"
  - name: gdb
    description: stepping through code
    examples:
      - "Breakpoint never hits"
      - "no symbol table loaded"
      - "how to print a backtrace"
      - "values show as optimized out"
  - name: late_days
    description: extra time on labs
    examples:
      - "How many slip tokens do I have left?"
      - "pushed ten minutes after midnight"
      - "does the weekend count as two"
      - "can my partner and I pool our extensions"
