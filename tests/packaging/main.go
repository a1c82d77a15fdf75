// Packaging writes the generated files that the packages ship: shell completions, man pages
// and the notices of the linked modules. .goreleaser.yaml runs it.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"arcade/ui"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: packaging FOLDER")
	}
	if err := generate(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func generate(folder string) error {
	completions, man := filepath.Join(folder, "completions"), filepath.Join(folder, "man")
	if err := errors.Join(os.RemoveAll(man), os.MkdirAll(man, 0o755), os.MkdirAll(completions, 0o755)); err != nil {
		return err
	}
	root := ui.Commands()
	return errors.Join(
		root.GenBashCompletionFileV2(filepath.Join(completions, "arcade.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "arcade.zsh")),
		root.GenFishCompletionFile(filepath.Join(completions, "arcade.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "arcade.ps1")),
		writeManPages(root, man),
		writeNotices(filepath.Join(folder, "NOTICES.txt")),
	)
}

func writeManPages(root *cobra.Command, folder string) error {
	root.DisableAutoGenTag = true
	return doc.GenManTree(root, &doc.GenManHeader{Section: "6", Source: "arcade", Manual: "Games"}, folder)
}
