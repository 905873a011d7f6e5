topics:
  - name: cannot fall asleep
    description: lying awake
    examples:
      - "I lie there for hours staring at the ceiling"
      - "my mind races once the light is off"
      - "it's three and I still haven't dropped off"
      - "why can't I fall asleep"
  - name: night waking
    description: broken sleep
    examples:
      - "I'm up at four and can't get back off"
      - "I drop off fine but surface every hour"
      - "never manage to stay under until morning"
      - "I keep waking in the night"
  - name: oversleeping
    description: not getting up
    examples:
      - "I keep missing my nine o'clock lectures"
      - "three alarms and I hear none of them"
      - "I stayed in bed until two again"
      - "how do I stop oversleeping"
  - name: daytime tiredness
    description: sleepy by day
    examples:
      - "I nod off in every seminar"
      - "exhausted by lunch even after eight hours"
      - "can't stop yawning in the lab"
      - "what causes this daytime tiredness"
  - name: nap advice
    description: short daytime sleeps
    examples:
      - "Is twenty minutes on the sofa a good idea?"
      - "how long should an afternoon doze be"
      - "will a siesta ruin tonight"
      - "when is the best time to nap"
  - name: caffeine cutoff
    description: when to stop stimulants
    examples:
      - "How late can I have coffee?"
      - "is an energy drink at six too late"
      - "when should my last tea be"
      - "what's a sensible caffeine cutoff"
  - name: view bedtime
    description: the time now set
    examples:
      - "When am I meant to turn in tonight?"
      - "what lights out time did I choose"
      - "remind me when my wind down starts"
      - "what is my bedtime set to"
  - name: change bedtime
    description: setting another time
    examples:
      - "Make lights out eleven from now on"
      - "shift my wind down half an hour later"
      - "I want to turn in earlier on weekdays"
      - "change my bedtime to midnight"
  - name: log sleep
    description: recording a night
    examples:
      - "Put down six hours for last night"
      - "I went off at one and got up at eight"
      - "add a bad night to my diary"
      - "log my sleep for Tuesday"
  - name: sleep log missing
    description: records have gone
    examples:
      - "Last week's nights have vanished from the chart"
      - "there's a blank where Monday should be"
      - "my diary entries have all disappeared"
      - "part of my sleep log is missing"
  - name: nightmares
    description: bad dreams
    examples:
      - "I keep having horrible dreams about failing"
      - "same terrifying dream every single week"
      - "I dream I'm being chased and bolt upright"
      - "how do I stop the nightmares"
  - name: snoring
    description: noisy breathing
    examples:
      - "My roommate says I sound like a chainsaw"
      - "apparently I snort and gasp in bed"
      - "my partner wears earplugs because of my breathing"
      - "is heavy snoring worth seeing a doctor about"
