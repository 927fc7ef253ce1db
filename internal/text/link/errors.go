package link

// A problem is what is wrong with a link, as whole sentences for the page to show.
type problem string

func (p problem) Error() string { return string(p) }

// A damage is a problem with the rooms, or with a setting that decides a score.
type damage string

func (d damage) Error() string { return string(d) }

// IsDamage reports whether an error of [Decode] means that the link may not open
// the exercise that was shared. Such an exercise must not be scored.
func IsDamage(err error) bool {
	_, is := err.(damage)
	return is
}

const (
	cutShort damage = "This link was cut short, and its dungeon is missing. Ask for the whole link."
	changed  damage = "This link was cut short or changed, so this may not be the dungeon that was shared."
	tooNew   damage = "This link was made by a newer version of Dungeon Game. Reload the page, or open the link where it was made."

	sourceDamaged  problem = "This link was cut short or changed, and its code is missing. Ask for the whole link."
	starterDamaged damage  = "This link was cut short or changed, and its starter code is missing. Ask for the whole link."
)

// quote shows the start of a piece of a link in a message.
func quote(text string) string {
	const most = 20
	shown := OneLine(text, most)
	if shown != OneLine(text, most+2) {
		shown += "…"
	}
	return "“" + shown + "”"
}
