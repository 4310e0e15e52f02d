status:
  coasting: "Coasting to {{.Toward}}"
  formed: "Finished {{.Where}}, and formed {{.Other}}"
  waiting-for-set: "Waiting for its set, which comes as {{.Other}}"
  waiting-to-be-passed: "Waiting {{.Where}} for {{.Other}} to go first, until {{.Until}} at the latest"
  waiting-to-connect: "Waiting {{.Where}} to connect with {{.Other}}, until {{.Until}} at the latest"
