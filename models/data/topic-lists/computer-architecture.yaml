topics:
  - name: Two's complement
    description: signed integers
    examples:
      - "Why is 11111111 minus one?"
      - "flip the bits and add 1"
      - "sign extension"
      - "range of 8 bit signed"
  - name: Floating point
    description: IEEE 754
    examples:
      - "Why isn't 0.1 + 0.2 exactly 0.3?"
      - "exponent bias 127"
      - "what are denormals"
      - "hidden bit of mantissa"
  - name: Logic gates
    description: combinational design
    examples:
      - "Grouping on a Karnaugh map"
      - "XOR from only NAND"
      - "full adder truth table"
      - "don't cares"
  - name: State machines
    description: sequential logic
    examples:
      - "Mealy vs Moore"
      - "latch or flip-flop"
      - "detect the pattern 1011"
      - "next state table"
  - name: Calling convention
    description: functions in assembly
    examples:
      - "Who saves the s registers?"
      - "ra gets overwritten in recursion"
      - "where does the ninth argument go"
      - "prologue and epilogue"
  - name: Instruction encoding
    description: machine code
    examples:
      - "Turn addi into hex"
      - "R-type vs I-type"
      - "why is the immediate scrambled"
      - "funct3 field"
  - name: Datapath
    description: the single-cycle processor
    examples:
      - "What's ALUSrc for a store?"
      - "control signals for lw"
      - "which mux feeds the PC"
      - "adding a wire to support jal"
  - name: Pipeline hazards
    description: overlapping instructions
    examples:
      - "How many stalls after a load?"
      - "forwarding from EX/MEM"
      - "where do bubbles go"
      - "read after write dependency"
  - name: Branch prediction
    description: guessing control flow
    examples:
      - "Two-bit saturating counter"
      - "penalty for guessing wrong"
      - "what does a BTB hold"
      - "always taken accuracy on a loop"
  - name: Caches
    description: fast memory
    examples:
      - "Tag, index and offset bits"
      - "conflict or capacity miss"
      - "write-back vs write-through"
      - "AMAT with L2"
  - name: Speedup
    description: performance measures
    examples:
      - "Amdahl's law with 20% serial"
      - "average CPI"
      - "is higher clock always faster"
      - "compare two machines' execution time"
  - name: Logisim
    description: the circuit simulator
    examples:
      - "Wires turned red"
      - "incompatible widths in orange"
      - "jar won't open on Mac"
      - "how to use a splitter"
