# docs/runbook.md has a section for each alert.
groups:
  - name: handraise
    rules:
      - alert: HandraiseDown
        expr: absent(handraise_lag_messages)
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "No Handraise process can reach the bus."}

      - alert: HandraiseLivePostsWaiting
        expr: max by (topic) (min_over_time(handraise_lag_messages{topic=~"posts\\.(raw|clean|labeled)"}[5m])) > 1000
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Over 1,000 messages keep waiting on {{ $labels.topic }}."}

      - alert: HandraiseRoleStalled
        expr: |
          max by (topic) (min_over_time(handraise_lag_messages[5m])) > 0
          unless sum by (topic) (rate(handraise_messages_total[5m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Messages wait on {{ $labels.topic }} and no worker is taking them."}

      - alert: HandraiseSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(handraise_delay_seconds_bucket{role="track"}[10m]))) > 30
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Some live posts take over 30 seconds to reach the queue."}

      - alert: HandraiseRetrying
        expr: sum by (role) (rate(handraise_retries_total[2m])) > 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "The {{ $labels.role }} role keeps failing and trying again."}

      - alert: HandraiseDeadLetters
        expr: sum by (role) (increase(handraise_dead_letters_total[15m])) > 0
        labels: {severity: warning}
        annotations: {summary: "The {{ $labels.role }} role has refused messages."}

      - alert: HandraiseSourceFailing
        expr: max by (source) (handraise_source_up) == 0
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "The forum {{ $labels.source }} cannot be read."}

      - alert: HandraiseChannelFailing
        expr: min by (channel) (handraise_channel_up) == 0
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Alerts are not reaching {{ $labels.channel }}."}
