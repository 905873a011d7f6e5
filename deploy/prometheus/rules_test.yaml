# promtool test rules deploy/prometheus/rules_test.yaml
rule_files: [rules.yaml]
tests:
  - name: a topic that nobody reads is stalled, and a busy one is not
    interval: 1m
    input_series:
      - {series: 'handraise_lag_messages{topic="posts.raw"}', values: 3x20}
      - {series: 'handraise_lag_messages{topic="posts.clean.backfill"}', values: 90000x20}
      - {series: 'handraise_messages_total{role="classify",topic="posts.clean.backfill"}', values: 0+1000x20}
    alert_rule_test:
      - eval_time: 15m
        alertname: HandraiseRoleStalled
        exp_alerts:
          - exp_labels: {severity: critical, topic: posts.raw}
            exp_annotations: {summary: "Messages wait on posts.raw and no worker is taking them."}
      - {eval_time: 15m, alertname: HandraiseLivePostsWaiting, exp_alerts: []}
      - {eval_time: 15m, alertname: HandraiseDown, exp_alerts: []}

  - name: a dead letter is noticed
    interval: 1m
    input_series:
      - {series: 'handraise_dead_letters_total{role="preprocess"}', values: 0 0 0 1 1}
    alert_rule_test:
      - eval_time: 4m
        alertname: HandraiseDeadLetters
        exp_alerts:
          - exp_labels: {severity: warning, role: preprocess}
            exp_annotations: {summary: "The preprocess role has refused messages."}
