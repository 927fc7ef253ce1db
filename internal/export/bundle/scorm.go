package bundle

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
)

// FullMarks is the best score, and the usual pass mark.
const FullMarks = 100

const noticesFile = "NOTICES.txt"

// CheckExercise says why a state and a pass mark make no SCORM package, if they don't.
func CheckExercise(s link.State, passMark int) error {
	if !s.View.Scored() {
		return errors.New("only the practice, puzzle and code views have a score")
	}
	if passMark < 0 || passMark > FullMarks {
		return fmt.Errorf("the pass mark must be from 0 to %d, not %d", FullMarks, passMark)
	}
	return nil
}

// SCORM is a SCORM 1.2 package of an exercise. It holds the single file, so it
// does not depend on the types that a course system gives to files.
func (single Single) SCORM(s link.State, passMark int) ([]byte, error) {
	if err := CheckExercise(s, passMark); err != nil {
		return nil, err
	}
	s.Game = link.Game{} // a level or a daily puzzle would open as a game, which has no score
	page, err := single.opening(s, meta("dungeon-pass-mark", strconv.Itoa(passMark)))
	if err != nil {
		return nil, err
	}
	manifest := fmt.Appendf(nil, scormManifest, Hash([]byte(link.Encode(s))), prose.EscapeHTML(title(s)), Index, noticesFile)
	_, notices, _ := strings.Cut(string(single), noticesStart)
	notices, _, _ = strings.Cut(notices, "</script>")

	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	// Nearly all of the page is base64 of gzip, where a search for repeats finds nothing.
	w.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(out, flate.HuffmanOnly)
	})
	add := func(name string, data []byte) error {
		// A fixed date makes the same exercise the same bytes.
		file, err := w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	}
	if err := errors.Join(add("imsmanifest.xml", manifest), add(Index, page), add(noticesFile, []byte(notices)), w.Close()); err != nil {
		return nil, err
	}
	return archive.Bytes(), nil
}

// scormManifest takes an identifier, the title and the names of the two files.
// It has no masteryscore: with one, Moodle fails a student who pauses below the mark.
const scormManifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="dungeon-game-%[1]s" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>%[2]s</title>
      <item identifier="exercise" identifierref="page">
        <title>%[2]s</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="%[3]s">
      <file href="%[3]s"/>
      <file href="%[4]s"/>
    </resource>
  </resources>
</manifest>
`
