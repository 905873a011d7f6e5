topics:
  - name: SN1 vs SN2
    description: nucleophilic substitution
    examples:
      - "Why won't a tertiary bromide do backside attack?"
      - "does DMSO favour the one-step pathway"
      - "rate doubled when I doubled the nucleophile"
      - "how to tell if its sn1"
  - name: E1/E2
    description: elimination reactions
    examples:
      - "Zaitsev or Hofmann product with tert-butoxide?"
      - "why must the H be anti-periplanar"
      - "I heated it with strong base. Which side does the double bond form on?"
      - "E2 on a cyclohexane"
  - name: stereochem
    description: chirality and configuration
    examples:
      - "I keep getting R when the key says S"
      - "are these enantiomers or the same molecule"
      - "what makes something meso"
      - "lowest priority group is on wedge, what I do"
  - name: NMR
    description: reading resonance spectra
    examples:
      - "Triplet at 1.2 ppm, quartet at 4.1"
      - "why is the OH proton not split"
      - "how many carbon signals for p-xylene"
      - "integration gives 3:2 but I have ten hydrogens"
  - name: IR
    description: infrared spectra
    examples:
      - "Sharp dip near 1715, is that a ketone?"
      - "do we need the fingerprint region"
      - "broad band around 3300 wavenumbers"
      - "why symetric stretch doesnt absorb"
  - name: nomenclature
    description: naming compounds
    examples:
      - "Which end of the chain do I number from?"
      - "does ethyl go before dimethyl"
      - "IUPAC rules for bicyclics"
      - "I wrote 2-ethylbutane and it was marked wrong"
  - name: EAS
    description: substitution on aromatic rings
    examples:
      - "Why does nitro direct meta?"
      - "Friedel-Crafts fails on aniline"
      - "halogens deactivate but go ortho/para??"
      - "order of steps to brominate and nitrate benzene"
  - name: pKa
    description: acid and base strength
    examples:
      - "Which proton comes off first?"
      - "why is phenol more acidic than ethanol"
      - "can hydroxide deprotonate a terminal alkyne"
      - "ranking conjugate bases"
  - name: conformers
    description: rotations and ring shapes
    examples:
      - "I can't draw a chair flip"
      - "axial or equatorial for the bulky group"
      - "Newman projection of butane"
      - "gauche vs eclipsed energy"
  - name: carbonyl addition
    description: attack on aldehydes and ketones
    examples:
      - "What does a Grignard give with acetone?"
      - "steps for making an acetal"
      - "NaBH4 or LiAlH4 here"
      - "imine forms with primary amine, and with secondary?"
  - name: retrosynthesis
    description: planning routes backwards
    examples:
      - "How do I get to this target from only two-carbon pieces?"
      - "where should I disconnect"
      - "what is a synthon"
      - "My route takes nine steps. The key does it in four."
  - name: resonance
    description: delocalised electrons
    examples:
      - "Which structure is the major contributor?"
      - "can this lone pair move into the pi system"
      - "why is the amide bond flat"
      - "charge spread over both oxygens in acetate"
