package scan

const madeUpName = "$d"

func (r *moduleReader) exportDeclaration(keyword Token) {
	switch r.peek().Text {
	case "*":
		r.exportStar()
		r.finishStatement(keyword)
	case "{":
		r.exportList()
		r.finishStatement(keyword)
	case Default:
		r.next++
		r.exportDefault(keyword)
	case "var", "let", "const", "function", "async", "class":
		r.module.Declarations[r.peek().Start] = true
		r.mask(keyword.Start, keyword.End(), ";")
	default:
		r.require(false)
	}
}

func (r *moduleReader) exportStar() {
	star := r.take()
	request := len(r.module.Requests)
	if r.accept("as") {
		r.module.Reexports = append(r.module.Reexports, Import{Request: request, Name: Namespace, As: r.name(), Offset: star.Start})
	} else {
		r.module.Stars = append(r.module.Stars, request)
	}
	r.expect("from")
	r.request()
}

func (r *moduleReader) exportList() {
	var exports []Export
	r.list(func() {
		export := Export{Offset: r.peek().Start}
		export.Local = r.name()
		export.As = export.Local
		if r.accept("as") {
			export.As = r.name()
		}
		exports = append(exports, export)
	})
	if !r.accept("from") {
		r.module.Exports = append(r.module.Exports, exports...)
		return
	}
	for _, export := range exports {
		r.module.Reexports = append(r.module.Reexports,
			Import{Request: len(r.module.Requests), Name: export.Local, As: export.As, Offset: export.Offset})
	}
	r.request()
}

func (r *moduleReader) exportDefault(keyword Token) {
	start := r.peek().Start
	export := Export{Local: Default, As: Default, Offset: r.At(r.next - 1).Start}
	head := r.declarationHead()
	switch name := r.peek(); {
	case head == "":
		head = ";const "
		r.mask(keyword.Start, r.At(r.next-1).End(), head+madeUpName+"=")
		r.module.Unnamed = &Unnamed{Name: keyword.Start + len(head), Start: start}
	case name.IsIdentifier():
		export.Local = name.Text
		r.mask(keyword.Start, start, ";")
	default:
		r.mask(keyword.Start, name.Start, ";"+head+madeUpName)
		r.module.Unnamed = &Unnamed{Name: keyword.Start + 1 + len(head), Start: start}
	}
	r.module.Exports = append(r.module.Exports, export)
}

// declarationHead takes the tokens that come before a function's or class's name, if there are any.
func (r *moduleReader) declarationHead() string {
	if r.accept("class") {
		return "class "
	}
	head := ""
	if after := r.At(r.next + 1); after.Text == "function" && !after.StartsLine && r.accept("async") {
		head = "async "
	}
	if !r.accept("function") {
		return ""
	}
	if r.accept("*") {
		return head + "function*"
	}
	return head + "function "
}
