topics:
  - name: request cluster account
    description: getting a login
    examples:
      - "My supervisor says I should use the supercomputer"
      - "How do I request an account?"
      - "I'm a new masters student and need a login"
      - "Can undergraduates sign up for the HPC service?"
  - name: job pending in queue
    description: not yet started
    examples:
      - "Submitted on Monday and it still hasn't begun"
      - "Why is my job still pending?"
      - "The reason column just says priority"
      - "Others who came after me are already running"
  - name: job rejected at submission
    description: the scheduler refuses it
    examples:
      - "sbatch says invalid partition and exits"
      - "Why is my job rejected immediately?"
      - "The scheduler won't even accept my script"
      - "I'm told the requested node configuration doesn't exist"
  - name: wall time exceeded
    description: killed for running long
    examples:
      - "It was cancelled at exactly 48 hours"
      - "My run exceeded the wall time"
      - "The simulation was nearly done when the clock ran out"
      - "I asked for two hours and it needed three"
  - name: killed for memory use
    description: too much RAM
    examples:
      - "The log ends with an oom event"
      - "Why was it killed over memory?"
      - "It dies when loading the genome into RAM"
      - "I asked for 4 GB and it blew past that"
  - name: cancel running job
    description: stopping work
    examples:
      - "I launched it with the wrong input, how do I stop it?"
      - "What's the command to cancel a job?"
      - "I started 500 tasks by mistake"
      - "Need to abort everything under my username"
  - name: scratch files purged
    description: temporary data was deleted
    examples:
      - "My results from two months ago have vanished"
      - "Can purged scratch files be recovered?"
      - "Came back from holiday to an empty work directory"
      - "The automatic cleanup ate my trajectories"
  - name: allocation used up
    description: no compute hours left
    examples:
      - "Our group has no core hours left"
      - "What happens when the allocation is used up?"
      - "The project's service units have gone negative"
      - "We burned the whole quarter's budget in a week"
  - name: module not found
    description: software will not load
    examples:
      - "Loading gcc says it's unknown now"
      - "The module I used last week can't be found"
      - "My script can't locate Python since the upgrade"
      - "The software list no longer has the version I call"
  - name: copy data to cluster
    description: moving files in
    examples:
      - "How do I get 200 GB over from my desktop?"
      - "What's the best way to copy data in?"
      - "Should I use rsync or scp for my inputs?"
      - "My sequences are on an external drive and need uploading"
  - name: interactive session
    description: a live shell on a node
    examples:
      - "Can I get a shell on a compute node?"
      - "How do I start an interactive session?"
      - "I want to debug by typing commands, without batch scripts"
      - "I'd like to try things live on a GPU"
  - name: maintenance downtime
    description: planned outages
    examples:
      - "When will the machine be back up?"
      - "Is there maintenance planned this month?"
      - "The banner says everything is off on Wednesday"
      - "Will next week's shutdown last all day?"
