package tests

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

func (m *machine) read(path string) string {
	m.t.Helper()
	data, err := os.ReadFile(filepath.Join(m.home, path))
	if err != nil {
		m.t.Fatal(err)
	}
	return string(data)
}

func (m *machine) write(path, content string) {
	m.t.Helper()
	if err := os.WriteFile(filepath.Join(m.home, path), []byte(content), 0o600); err != nil {
		m.t.Fatal(err)
	}
}

// database opens the data as sqlite3 would.
func (m *machine) database() *sql.DB {
	db, err := sql.Open("sqlite3", filepath.Join(m.home, "arcade.db"))
	if err != nil {
		m.t.Fatal(err)
	}
	return db
}

// sql runs a statement, and returns the first value of its result, if it has one.
func (m *machine) sql(statement string) string {
	m.t.Helper()
	db := m.database()
	defer db.Close()
	var value sql.NullString
	if err := db.QueryRow(statement).Scan(&value); err != nil && !errors.Is(err, sql.ErrNoRows) {
		m.t.Fatal(statement, err)
	}
	return value.String
}

// saved returns the record of the game to continue in a slot.
func (m *machine) saved(slot string) string {
	m.t.Helper()
	return m.sql("SELECT record FROM saved_games WHERE slot = '" + slot + "' ORDER BY sequence DESC")
}

// edit changes the text of every saved game.
func (m *machine) edit(from, to string) {
	m.t.Helper()
	if m.sql(fmt.Sprintf("UPDATE saved_games SET record = replace(record, '%s', '%s') WHERE instr(record, '%[1]s') RETURNING id", from, to)) == "" {
		m.t.Fatal("no saved game has", from)
	}
}

// otherWindow is a second copy of the program on the same data, with seeds of its own.
func (m *machine) otherWindow() *machine {
	other := machineAt(m.t, m.home)
	other.seed, other.now = 100, m.now
	return other
}
