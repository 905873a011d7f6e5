topics:
  - name: set_heating_schedule
    description: regular times
    examples:
      - "Warm the house at 6 on weekdays"
      - "different times for saturday"
      - "Edit my schedule"
      - "I want it off every night at ten"
  - name: schedule_ignored
    description: it runs at the wrong times
    examples:
      - "It came on at 3am by itself"
      - "programmed for seven and nothing happened"
      - "Why isn't it following my schedule?"
      - "keeps overriding what i set"
  - name: boost
    description: heat for a short while
    examples:
      - "Give me an hour of heat now"
      - "quick blast please, we're freezing"
      - "Boost for 30 minutes"
      - "just warm it up for a bit"
  - name: cancel_boost
    description: stopping the extra heat
    examples:
      - "That's enough, go back to normal"
      - "pressed the one hour button by mistake"
      - "Stop the boost"
      - "We're warm now. End the extra heat."
  - name: away_mode
    description: an empty house
    examples:
      - "We're gone for a fortnight"
      - "just stop the pipes freezing while i travel"
      - "Turn on away mode"
      - "nobody home until the 9th"
  - name: reading_inaccurate
    description: the wrong temperature shown
    examples:
      - "It says 23 but my thermometer says 19"
      - "display is three degrees out"
      - "The reading seems inaccurate"
      - "can i calibrate the sensor"
  - name: boiler_not_firing
    description: no heat comes
    examples:
      - "Flame icon is on but radiators are cold"
      - "it clicks and nothing happens"
      - "The boiler won't fire"
      - "Calling for heat for an hour. House is icy."
  - name: hub_offline
    description: no connection
    examples:
      - "The app can't reach my home"
      - "amber light on the little box"
      - "Hub shows offline"
      - "changed router and lost control from my phone"
  - name: temperature_limit
    description: capping the dial
    examples:
      - "Stop my tenants going above 22"
      - "what's the highest it goes"
      - "Set a temperature limit"
      - "don't allow lower than 16 for grandma"
  - name: add_household_member
    description: sharing control
    examples:
      - "Let my partner control it too"
      - "give the lodger the app"
      - "Add a household member"
      - "can two phones run it"
  - name: why_geofencing
    description: the reason for tracking
    examples:
      - "Why does my heating track where I go?"
      - "whats the point of knowing when i leave"
      - "Why is geofencing needed?"
      - "It wants my position all day. What for?"
  - name: usage_history
    description: past consumption
    examples:
      - "How many hours did it run in January?"
      - "compare this week with last"
      - "Show my usage"
      - "did we burn more than last winter"
