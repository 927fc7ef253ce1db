package grid

import (
	"strings"
	"testing"
)

func TestRoom(t *testing.T) {
	for text, want := range map[string]int{
		"0": 0, "-0": 0, " 7\n": 7, "+7": 7, "−7": -7, "– 7": -7, "－１２": -12, "007": 7, "010": 10,
		"1,000": 1000, "1 000": 1000, "-1_000": -1000, "1e3": 1000, "5.0": 5, "-1,000,000": -1_000_000,
	} {
		if got, err := Room(text); got != want || err != nil {
			t.Errorf("Room(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "no number", "-": "not a number", "abc": "not a number", "5x": "not a number", "5L": "not a number", "--5": "not a number",
		"1.5": "not a whole number", "1,5": "not a whole number", "1e-1": "not a whole number", "1.000": "decimal mark",
		"5-3": "not one number", "1 2": "not one number",
		"1000001": "past the limit", "-99999999999999999999": "past the limit", "1e999": "past the limit",
	} {
		if got, err := Room(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Room(%q) = %d, %v; want an error with %q", text, got, err, want)
		}
	}
}

func TestField(t *testing.T) {
	health := Field{Name: "the health", Min: 1, Max: 2_000_000, Example: 7}
	for text, want := range map[string]int{"1": 1, "2,000,000": 2_000_000, " ５ ": 5} {
		if got, err := health.Read(text); got != want || err != nil {
			t.Errorf("Read(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"":           "the health is empty: write a whole number, such as 7",
		"∞":          "write the health as one, such as 7",
		"1.5":        "not a whole number",
		"0":          "the health must be from 1 to 2,000,000",
		"2147483648": "the health must be from 1 to 2,000,000",
	} {
		if got, err := health.Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Read(%q) = %d, %v; want an error with %q", text, got, err, want)
		}
	}
}
