package builder

import (
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

// balance lays out the cash or, with no budget, what the game has gained
// or lost since it began.
func balance(f *ui.Frame, column *ui.Rect, a sim.Finance) {
	name, style := "build.finance.balance", ui.Heading
	if a.Limited {
		name = "build.finance.cash"
	}
	if a.Limited && a.Cash < 0 {
		style = style.In(theme.Bad)
	}
	f.Pair(column, f.T(name), lang.Money(a.Cash), style)
}

// details lays out the rest of the accounts.
func details(f *ui.Frame, column *ui.Rect, a sim.Finance) {
	profit, tone := a.FaresPerHour-a.RunningPerHour, theme.Good
	if profit < 0 {
		tone = theme.Bad
	}
	figure := ui.Small.In(theme.Text)
	line := func(name, value string, style ui.Style) {
		r := ui.CutTop(column, 18)
		f.Text(ui.CutLeft(&r, ui.Small.Width(f.T(name))+1), f.T(name), ui.Small)
		f.Text(r, value, style.Right())
	}
	line("build.finance.worth", lang.Money(a.Worth), figure)
	line("build.finance.fares", lang.Money(a.FaresPerHour), figure)
	line("build.finance.running", lang.Money(-a.RunningPerHour), figure)
	line("build.finance.profit", lang.Money(profit), figure.In(tone))
	line("build.finance.passengers", lang.Number(a.Waiting)+" / "+lang.Number(a.Riding), figure)
	line("build.finance.arrived", lang.Number(a.Arrived), figure)
}
