topics:
  - name: CSS layout
    description: placing things on the page
    examples:
      - "How do I center a div?"
      - "flexbox or grid"
      - "footer floats halfway up"
      - "z-index does nothing"
  - name: responsive design
    description: different screen sizes
    examples:
      - "Looks fine on laptop, broken on phone"
      - "media query is ignored"
      - "which breakpoints to use"
      - "sideways scroll on mobile"
  - name: DOM events
    description: reacting to the user
    examples:
      - "Click handler fires twice"
      - "addEventListener of null"
      - "what is bubbling"
      - "nothing happen when I press button"
  - name: async/await
    description: promises
    examples:
      - "It logs Promise pending"
      - "value is undefined outside .then"
      - "wait for all three to finish"
      - "why does line 9 run before line 5"
  - name: CORS
    description: cross-origin requests
    examples:
      - "No Access-Control-Allow-Origin header"
      - "works in Postman but the browser blocks it"
      - "preflight fails"
      - "port 3000 not allowed to call port 5000"
  - name: React state
    description: component data
    examples:
      - "setCount is one step behind"
      - "too many re-renders"
      - "I pushed to the array and the list didn't update"
      - "lifting it to the parent"
  - name: url routes
    description: URLs and handlers
    examples:
      - "Cannot GET /about"
      - "reading :id from the path"
      - "nested pages with Outlet"
      - "wrong handler matches /users/new"
  - name: auth
    description: logging users in
    examples:
      - "Where should I store the JWT?"
      - "bcrypt compare always false"
      - "session vanishes on refresh"
      - "only admins should see this page"
  - name: forms
    description: collecting input
    examples:
      - "Page reloads when I hit submit"
      - "require a valid email in the field"
      - "radio buttons all select at once"
      - "getting a checkbox value"
  - name: a11y
    description: accessible pages
    examples:
      - "What alt text for a decorative image?"
      - "screen reader skips my menu"
      - "contrast too low in Lighthouse"
      - "cant reach modal with Tab key"
  - name: npm
    description: packages
    examples:
      - "ERESOLVE unable to resolve dependency tree"
      - "should I delete node_modules"
      - "what's package-lock for"
      - "EACCES on global install"
  - name: deployment
    description: going live
    examples:
      - "Netlify shows a blank page"
      - "setting env vars on the host"
      - "how do I put my site online"
      - "custom domain not pointing yet"
