//go:build cgo && ORT

package scoring

import (
	"strings"
	"testing"
)

func TestPostsThatTheModelCannotReadAreUnscored(t *testing.T) {
	m := openDefault(t)
	for reason, texts := range map[string][]string{
		reasonNoText: {"", " \n", "...", "😭😭", "[name] [email]", "\x00\xff"},
		reasonImage:  {"[image]", "[link] [image]?"},
		reasonCode:   {"[code]"},
		reasonLink:   {"[link], [link]."},
		reasonLanguage: {
			"No puedo entregar la tarea y el plazo termina hoy",
			"NO PUEDO ENTREGAR LA TAREA Y EL PLAZO TERMINA HOY",
			"¿Alguien me ayuda?",
			"Je n'arrive pas à rendre mon devoir, la page affiche une erreur.",
			"Ich kann meine Hausaufgabe nicht abgeben, die Seite zeigt einen Fehler.",
			"Não consigo enviar o trabalho, alguém pode me ajudar?",
			"Saya tidak bisa mengumpulkan tugas, tolong bantu saya [image]",
			"Non riesco a consegnare il compito, qualcuno mi aiuta?",
			"Ödevimi yükleyemiyorum, lütfen yardım edin",
			"Не могу сдать задание, помогите",
			"Δεν μπορώ να υποβάλω την εργασία",
			"我交不了作业，一直显示 Submit failed，怎么办？",
			"助けて",
			"لا أستطيع تسليم الواجب",
			"मैं अपना असाइनमेंट जमा नहीं कर पा रहा हूँ",
		},
		"": {
			"help", "+1", "ok", "Same here", "[image] wrong?", "Quiz 2 Q3 autograder timeout",
			"σ² = Σ(xᵢ - μ)² / n ?", "α = 0.05, β = 0.2, Δx → 0", "𝑓(𝑥) = 𝑎𝑥",
			"df.groupby('dept').agg({'gpa': np.mean}) raises KeyError",
			"Bonferroni vs Benjamini-Hochberg vs Tukey HSD",
			"plz hlp, cant submit hw3, deadlin tonite",
			"Greetings from São Paulo! José Muñoz here.",
			"The lecturer says raison d'être and a priori a lot. What do they mean?",
			"I cannot open the exam, please help. 我打不开考试，请帮忙。",
		},
	} {
		for i, r := range score(t, m, texts...) {
			if r.Unscored != reason || (r.Urgency != nil) != (reason == "") {
				t.Errorf("%q: unscored is %q, want %q", texts[i], r.Unscored, reason)
			}
		}
	}
}

func TestAMultilingualModelIsGivenEveryLanguage(t *testing.T) {
	m, err := Open(Options{Runtime: runtimeDir, Model: editedModel(t, manifestFile, set("multilingual", true))})
	r := score(t, keep(t, m, err), "Не могу сдать задание, помогите", "[image]")
	if r[0].Unscored != "" || r[1].Unscored != reasonImage {
		t.Errorf("unscored is %q and %q", r[0].Unscored, r[1].Unscored)
	}
}

func FuzzAnyTextIsReadOrHasAReason(f *testing.F) {
	for _, seed := range []string{plea, "[image", "¿é\u0301?", "\xff\x00[SEP]", "方a方", strings.Repeat("é", 5000)} {
		f.Add(seed)
	}
	m := openDefault(f)
	f.Fuzz(func(t *testing.T, text string) {
		if windows, reason := m.read(text); (len(windows) == 0) == (reason == "") {
			t.Errorf("%d windows, and the reason %q", len(windows), reason)
		}
	})
}
