//go:build live

package triage

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// addMonth writes three runs a day for 30 days. The causes, by rank: a steady lock in 30 runs, an
// undefined variable in 8 that is gone, a new widget error in 5, and one error that tries to be markup.
func addMonth(f *folder) {
	for days := range 30 {
		failures := []string{fmt.Sprintf("web%d: E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 7 (apt)", []int{1, 10, 10}[days%3])}
		switch {
		case days < 2:
			failures = append(failures, "db1: 'app_port' is undefined")
		case days < 8:
			failures = append(failures, "db1: 'support_mail' is undefined")
		case days == 12:
			failures = append(failures, "db1: gadget </pre></script><script>injected = true</script><img src=x> "+strings.Repeat("long", 40))
		}
		f.add(at(days, 9), failures...)
		f.add(at(days, 12))
		if days < 25 {
			f.add(at(days, 15))
		} else {
			f.add(at(days, 15), "lb1: the widget sulks")
		}
	}
}

const (
	runCounts = "summary .runs"
	focused   = `document.activeElement.id || document.activeElement.className || document.activeElement.value || document.activeElement.innerText`

	// barHeights measures the first three bars as drawn, in runs.
	barHeights = `shown(".stack").slice(0, 3).map((stack) => Math.round(getComputedStyle(stack).getPropertyValue("--top") *
		[...stack.children].reduce((sum, part) => sum + part.getBoundingClientRect().height, 0) / stack.clientHeight))`
)

func (t tab) filterBy(words string) {
	t.Helper()
	t.do(chromedp.Focus(chromedp.CSS("#filter")))
	t.is(`document.activeElement.select()`, "undefined")
	t.press(kb.Backspace + words)
}

func (t tab) click(selector string) {
	t.Helper()
	t.do(chromedp.Click(chromedp.CSS(selector)))
}

func TestThePageInChromium(t *testing.T) {
	addMonth(newFolder(t))
	open := startChromium(t)
	for _, width := range []int64{1280, 360} {
		for name, test := range map[string]func(tab){"layout": testLayout, "filter": testFilter, "back": testBack, "copy": testCopy} {
			t.Run(fmt.Sprint(name, width), func(t *testing.T) { test(open(t, width)) })
		}
	}
	t.Run("keyboard", func(t *testing.T) { testKeyboard(open(t, 1280)) })
	t.Run("touch", func(t *testing.T) { testTouch(open(t, 360)) })
	t.Run("dark", func(t *testing.T) { testDark(open(t, 1280)) })
	t.Run("file", func(t *testing.T) { testFromAFile(open(t, 1280)) })
	t.Run("no script", func(t *testing.T) { testWithoutScript(open(t, 1280)) })
}

func TestTheChartIsScaledToTheFilter(t *testing.T) {
	f := newFolder(t)
	for hour := range 20 {
		f.add(at(0, hour), "web1: the widget sulks")
	}
	f.add(at(2, 0), "web1: the gadget melts")
	page := startChromium(t)(t, 1280)
	page.reads(".levels span", "20,15,10,5,0")
	page.filterBy("gadget")
	page.reads(".levels span", "4,3,2,1,0")
	page.is(barHeights, "0,0,1")
}

func testLayout(page tab) {
	page.reads("summary .trend", "steady,gone,new,unclear")
	page.is(barHeights, "1,1,1") // each has a run with two causes
	page.is(`shown(".date, .levels span").every((e) => e.getBoundingClientRect().height >= 11)`, "true")
	page.is(`shown(".date").map((e) => e.getBoundingClientRect()).every((box, i, all) => i === 0 || all[i - 1].right < box.left)`, "true")
	page.is(`shown(".date").length >= 3 && shown(".date").at(-1).innerText`, "Apr 1")

	page.is(`shown("details").map((e) => e.open = true).length`, "4")
	page.is(`shown("main *").filter((e) => e.getBoundingClientRect().right > document.documentElement.clientWidth).length`, "0")
	page.is(`document.documentElement.scrollWidth <= document.documentElement.clientWidth`, "true")
	page.is(`[window.injected, document.images.length, performance.getEntriesByType("resource").length]`, ",0,0")
	page.photograph(filepath.Base(page.Name()))
}

func testFilter(page tab) {
	page.reads(runCounts, "30,8,5,1")
	page.reads("#status", "4 causes in 35 failed runs.")

	page.filterBy("PORT") // only in older errors of its cause, and inside "support" in the latest
	page.reads(runCounts, "2 of 8")
	page.reads("#readout", "In the chart: 2 of 90 runs failed this way")
	page.reads(".legend b", "0,2,0,0")
	page.reads(".trends label", "all 1,new 0,steady 0,gone 1,unclear 0")
	page.is(barHeights, "1,1,0")
	page.is(`shown(".cause")[0].querySelector(".seen").textContent`, "2025-03-03 2025-03-04")

	for words, want := range map[string]string{"web1": "10 of 30", "web10 lock": "20 of 30", "widg": "5", "idget": "", "web1 app_port": "", "(apt) 001.log": "1 of 30"} {
		page.filterBy(words)
		page.reads(runCounts, want)
	}
	page.filterBy("[")
	page.reads("#status", "No failed run matches.")

	page.filterBy("")
	page.click(".trends .new input")
	page.reads(".heading", "Unexplained: the widget sulks")
}

func testBack(page tab) {
	page.filterBy("web1")
	page.click(".trends .steady input")
	page.click("summary")
	page.reads("[open] .sightings li:not([hidden]) a", "082.log,073.log,064.log,055.log,046.log,037.log,028.log,019.log,010.log,001.log")
	page.is(`shown("a")[0].click()`, "undefined")
	page.is(`location.pathname`, "/082.log")

	// A script that the navigation cuts off is run again, and must not go back twice.
	page.is(`void (location.pathname === "/082.log" && history.back())`, "undefined")
	page.reads("[open] .runs", "10 of 30")
	page.is(`[document.querySelector("#filter").value, location.hash]`, "web1,#q=web1&trend=steady")
}

func testCopy(page tab) {
	_, err := chromedp.CallBrowser(page.ctx, browser.SetPermission,
		browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted})
	if err != nil {
		page.Fatal(err)
	}
	page.click("[data-trend=new] summary")
	page.click("[open] .copy")
	page.reads(".copy", "Copied")
	page.is(`navigator.clipboard.readText()`, "playwhy kb new widget-sulks --from 090.log --line 3 --kb .playwhy")

	// As on a server without TLS.
	page.is(`(window.kept = navigator.clipboard, Object.defineProperty(navigator, "clipboard", {}), navigator.clipboard)`, "undefined")
	page.click("[data-trend=steady] summary")
	page.click("[data-trend=steady] li .copy")
	page.is(`kept.readText().then((text) => text === shown("li pre")[0].textContent)`, "true")
}

func testKeyboard(page tab) {
	page.press("/lock")
	page.reads(runCounts, "30")
	page.press(kb.Tab + kb.ArrowRight)
	page.reads("#status", "No failed run matches.")
	page.press(kb.ArrowRight)
	page.is(focused, "steady")

	page.press(kb.Tab + kb.Home + kb.ArrowRight)
	page.is(`getComputedStyle(document.activeElement).outlineStyle`, "solid")
	page.reads("#readout", "2025-03-04: 1 of 3 runs failed this way")

	page.press(kb.Tab + kb.Enter + kb.Tab)
	page.is(focused, "copy scripted")
	page.press(" ")
	page.is(`document.activeElement.innerText`, "Copied")

	page.do(chromedp.Focus(chromedp.CSS("[open] .sightings li:nth-child(10) a")))
	page.press(kb.Tab + kb.Enter) // Show all
	page.is(`[shown("a").length, `+focused+`]`, "30,058.log")
}

func testTouch(page tab) {
	page.do(chromedp.Tap(chromedp.CSS(".bar:last-child")))
	page.reads("#readout", "2025-04-01: 2 of 3 runs failed")
	page.reads(".legend b", "1,0,1,0")
	page.photograph("phone")
}

func testDark(page tab) {
	const background = `getComputedStyle(document.body).backgroundColor`
	page.is(background, "rgb(255, 255, 255)")
	emulate(page, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	page.is(background, "rgb(20, 24, 29)")
	page.filterBy("port")
	page.click("[data-trend=gone] summary")
	page.is(`shown(".stale").length`, "1")
	page.photograph("dark")
}

func testFromAFile(page tab) {
	path, _ := filepath.Abs("page.html")
	page.do(chromedp.Navigate(string(linkTo(path)) + "#q=port"))
	page.reads(runCounts, "2 of 8")
	page.filterBy("widget")
	page.do(chromedp.Reload())
	page.reads(runCounts, "5")
}

func testWithoutScript(page tab) {
	emulate(page, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	page.do(chromedp.Reload())
	page.reads(runCounts, "30,8,5,1")
	page.reads(".legend b", "30,8,5,1")
	page.is(barHeights, "1,1,1")
	page.is(`shown("#filter").length`, "0")
}

func emulate[P, R any](page tab, command cdp.Command[P, R], params P) {
	if _, err := chromedp.Call(page.ctx, command, params); err != nil {
		page.Fatal(err)
	}
}
