//! Formulas and every script, on a card and in what is exported.

use kairos::{
    board::Board,
    formats::{markdown as outline, mermaid, svg},
    i18n::Lang,
    text::{html::from_markdown, markdown::plain, tags},
};
use proptest::prelude::*;

use crate::harness::*;

fn board(text: &str) -> Board {
    let mut canvas = canvas(&[text], &[]);
    (canvas["nodes"][0]["width"], canvas["nodes"][0]["height"]) = (600.into(), 300.into());
    Tab::with_canvas(&canvas).board().clone()
}

#[test]
fn a_formula_stays_as_it_was_written_wherever_it_goes() {
    for formula in ["$u*v*w$", r"$$\frac{a_1}{b_1} \\ \{c\}$$", r"\( k = 4 \)", r"\[ e = k^2 \]"] {
        let text = format!("So {formula} holds");
        assert_eq!(plain(&text), text);
        assert_eq!(from_markdown(&text), format!("<p>So <var>{formula}</var> holds</p>"));
        assert!(
            outline::write(&board(&text), "", Lang::En).contains(&text)
                && svg::write(&board(&text)).svg.contains(&text)
        );
    }
}

#[test]
fn prices_code_and_escaped_brackets_are_no_formulas() {
    for (text, shown) in [
        ("From $5-$10, or $3 and $4", "From $5-$10, or $3 and $4"),
        ("5$/mois ou 9$", "5$/mois ou 9$"),
        (r"`\(x\)` \[sic\]", r"\(x\) [sic]"),
    ] {
        assert_eq!(plain(text), shown);
        assert!(!from_markdown(text).contains("<var>"), "{text}");
    }
}

#[test]
fn a_tag_is_whole_in_any_script() {
    for tag in ["शिक्षा", "பள்ளி", "น้ำ", "خانه\u{200c}ها", "e\u{301}te\u{301}", "🏠/roof"]
    {
        assert_eq!(tags::typed_in(&format!("Roof #{tag}, then")), [tag.into()]);
    }
}

#[test]
fn bold_closes_beside_chinese_and_japanese_punctuation() {
    assert_eq!(from_markdown("**提醒：**屋顶漏水。"), "<p><strong>提醒：</strong>屋顶漏水。</p>");
    assert_eq!(from_markdown("次は**「屋根」**です"), "<p>次は<strong>「屋根」</strong>です</p>");
    assert_eq!(from_markdown("`：**屋`"), "<p><code>：**屋</code></p>");
}

#[test]
fn each_paragraph_of_a_picture_runs_its_own_way() {
    let picture = svg::write(&board("Roof first.\n\nהגג דולף Monday כבר!")).svg;
    assert!(
        picture.contains(
            "<text ><tspan x=\"14\" y=\"27\">Roof first. </tspan></text><text  direction=\"rtl\"><tspan x=\"586\""
        ),
        "{picture}"
    );
}

#[test]
fn ticks_and_numbers_are_in_pictures_and_charts() {
    let board = board("3. Roof\n4. Gate\n\n- [x] Paid\n- [ ] Done");
    assert!(["3. Roof", "4. Gate", "☑ Paid", "☐ Done"].iter().all(|line| svg::write(&board).svg.contains(line)));
    assert!(mermaid::write(&board).contains("\"3. Roof<br>4. Gate<br>☑ Paid<br>☐ Done\""));
}

#[test]
fn a_label_does_not_turn_a_chart() {
    assert!(mermaid::write(&board("Wind direction TBC")).contains("n1[\"Wind direction#32;TBC\"]"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_mark_of_a_formula_or_of_bold_costs_or_adds_a_letter(text in "(\\\\\\(|\\\\\\)|\\\\\\[|\\\\\\]|\\*\\*|[$`=： 「屋x\n]){0,16}") {
        let letters = |text: &str| text.matches(char::is_alphabetic).collect::<String>();
        prop_assume!(!text.contains("```"));
        prop_assert_eq!(letters(&plain(&text)), letters(&text));
    }
}
