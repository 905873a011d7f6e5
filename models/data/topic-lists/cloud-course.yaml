topics:
  - name: IAM
    description: roles and permissions
    examples:
      - "AccessDenied though I attached the policy"
      - "user vs role"
      - "what is least privilege"
      - "explicit deny wins?"
  - name: VMs
    description: compute instances
    examples:
      - "Which instance type should I launch?"
      - "stop vs terminate"
      - "what's an AMI"
      - "spot or on demand"
  - name: object storage
    description: buckets
    examples:
      - "S3 name already taken"
      - "move old files to Glacier"
      - "turn on versioning"
      - "upload fails above 5 GB"
  - name: VPC
    description: private networks
    examples:
      - "Public vs private subnet"
      - "do I need a NAT gateway"
      - "security group or NACL"
      - "route table has no way out"
  - name: autoscaling
    description: matching capacity to load
    examples:
      - "It adds servers but never removes them"
      - "cooldown period"
      - "min, max and desired"
      - "handle a traffic spike"
  - name: serverless
    description: functions on demand
    examples:
      - "Lambda times out after 3 seconds"
      - "cold starts"
      - "trigger code when a message arrives"
      - "handler not found"
  - name: Docker
    description: images and containers
    examples:
      - "CMD vs ENTRYPOINT"
      - "container exits immediately"
      - "image is 3 GB"
      - "layer cache not used on build"
  - name: k8s
    description: orchestration
    examples:
      - "Pod in CrashLoopBackOff"
      - "Deployment vs StatefulSet"
      - "kubectl has no context"
      - "what does an ingress do"
  - name: IaC
    description: infrastructure as code
    examples:
      - "Terraform state is locked"
      - "plan wants to recreate everything"
      - "stack rolled back"
      - "reuse template for staging"
  - name: monitoring
    description: logs and alarms
    examples:
      - "Where does my print output go?"
      - "email me when CPU is high"
      - "dashboard has no datapoints"
      - "CloudWatch retention"
  - name: lab credits
    description: paying for practice
    examples:
      - "I got charged 40 dollars"
      - "student voucher ran out"
      - "is this in free tier"
      - "it asks for my card"
  - name: cert exam
    description: the vendor qualification
    examples:
      - "Is this course enough for the Associate?"
      - "what's the passing score"
      - "booking at Pearson VUE"
      - "how long badge stays valid"
