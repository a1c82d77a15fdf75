package submission

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// javaSource is what must be known about a Java file before it is compiled.
type javaSource struct {
	file        string
	packageName string
	publicType  string   // the public top-level type, if any
	mainClasses []string // a nested class is written Outer$Inner
	isTest      bool
}

const javaName = `[\w$[:^ascii:]]+` // not \pL, whose tables would slow every start

var (
	javaCommentOrLiteral = regexp.MustCompile(`(?s)//[^\r\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	javaPackage          = regexp.MustCompile(`\bpackage\s+([\w$.[:^ascii:]]+)\s*;`)
	javaTestImport       = regexp.MustCompile(`\bimport\s+(?:static\s+)?(?:org\.junit|org\.testng|junit)\.`)
	javaStructure        = regexp.MustCompile(`[{};]|\bpublic\b|\b(?:class|interface|enum|record)\s+(` + javaName + `)|\bvoid\s+(main)\s*\(`)
)

// scanJava finds the package, the public type and the main methods of a file. It is not a
// parser: it blanks out comments and literals, and then follows the braces to know which
// class each method is in.
func scanJava(file, text string) javaSource {
	text = javaCommentOrLiteral.ReplaceAllString(text, " ")
	source := javaSource{file: file, isTest: javaTestImport.MatchString(text)}
	if match := javaPackage.FindStringSubmatch(text); match != nil {
		source.packageName = match[1]
	}

	var blocks []string // for each open brace, the class that it starts, or ""
	var declared string // a class whose opening brace is still to come
	var isPublic bool
	for _, match := range javaStructure.FindAllStringSubmatch(text, -1) {
		token, class, isMain := match[0], match[1], match[2] != ""
		switch {
		case token == "public":
			isPublic = true
		case class != "":
			declared = class
			if isPublic && len(blocks) == 0 && source.publicType == "" {
				source.publicType = class
			}
		case isMain:
			// A method outside any class belongs to a class named after the file.
			name := cmp.Or(strings.Join(blocks, "$"), stem(file))
			if !slices.Contains(blocks, "") && !slices.Contains(source.mainClasses, name) {
				source.mainClasses = append(source.mainClasses, name)
			}
		case token == "{":
			blocks = append(blocks, declared)
			declared, isPublic = "", false
		case token == "}" && len(blocks) > 0:
			blocks = blocks[:len(blocks)-1]
			declared, isPublic = "", false
		default:
			declared, isPublic = "", false
		}
	}
	return source
}

// sourceRoot returns the folder that the file's package is relative to.
func (s javaSource) sourceRoot() string {
	folder := "/" + path.Dir(s.file)
	root := strings.TrimSuffix(folder, "/"+strings.ReplaceAll(s.packageName, ".", "/"))
	return path.Clean("./" + root)
}
