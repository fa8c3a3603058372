### The lie of a voyage's island: its rule, its terrain, and who guards what.

## The name of each island's rule.

island-rule-driftwood = Driftwood
island-rule-sluices = Sluices
island-rule-sands = Running sands
island-rule-causeways = Causeways
island-rule-volcano = Volcano
island-rule-caves = Sea caves
island-rule-fog = Fog
island-rule-serpent = The serpent
