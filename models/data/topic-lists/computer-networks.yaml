topics:
  - name: Subnetting
    description: dividing address ranges
    examples:
      - "How many hosts in a /26?"
      - "finding the broadcast address"
      - "mask 255.255.240.0"
      - "split the block between four offices"
  - name: Name resolution
    description: DNS
    examples:
      - "Recursive vs iterative lookup"
      - "what's a CNAME"
      - "who runs the root servers"
      - "reading dig output"
  - name: Reliable delivery
    description: acknowledgements and retransmission
    examples:
      - "Go-Back-N or selective repeat?"
      - "what if the ACK is lost"
      - "why sequence numbers"
      - "duplicate arrives after timeout"
  - name: Congestion control
    description: backing off under load
    examples:
      - "When does slow start end?"
      - "cwnd sawtooth"
      - "Reno vs Tahoe"
      - "why AIMD is fair"
  - name: Routing protocols
    description: computing paths
    examples:
      - "Count to infinity"
      - "OSPF vs BGP"
      - "poisoned reverse example"
      - "link state flooding"
  - name: Link layer
    description: frames and switches
    examples:
      - "Why do we need MAC addresses too?"
      - "what does ARP ask"
      - "how a switch learns ports"
      - "CSMA/CD collisions"
  - name: Address translation
    description: NAT
    examples:
      - "How do ten devices share one public IP?"
      - "home router rewrites the port"
      - "why cant outsiders reach 192.168 machines"
      - "hole punching"
  - name: HTTP
    description: web requests
    examples:
      - "Persistent vs non-persistent connections"
      - "what's a 304"
      - "GET or POST"
      - "conditional fetch with ETag"
  - name: Delay and throughput
    description: performance sums
    examples:
      - "Propagation vs transmission time"
      - "which link is the bottleneck"
      - "how long to send 1 MB at 10 Mbps"
      - "queueing when intensity nears 1"
  - name: Socket programming
    description: the coding assignment
    examples:
      - "bind says address already in use"
      - "recv returns half my message"
      - "accept blocks forever"
      - "do I need htons"
  - name: Packet captures
    description: Wireshark labs
    examples:
      - "No interfaces listed"
      - "display filter syntax"
      - "where's the provided pcap"
      - "trace is full of unrelated traffic"
  - name: Wireless
    description: radio links
    examples:
      - "Hidden terminal problem"
      - "what are RTS and CTS for"
      - "802.11 channels overlap"
      - "handoff between access points"
