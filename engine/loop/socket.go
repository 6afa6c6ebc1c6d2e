package loop

type socket struct{}

type network struct{}

func (*network) reported(Ready) {}

func (*Loop) applyInterests() {}

func (*Loop) confirm([]readyEntry) {}
