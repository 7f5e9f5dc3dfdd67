#include "ui/console/screens/play_screen.h"

#include "core/text/messages/common.h"
#include "core/text/unicode.h"
#include "ui/console/app.h"
#include "ui/console/widgets/split_line.h"

#include <utility>

namespace snake::console {
namespace {

/// ` 2  Ann                120`, always of one width, so that such lines make a table.
Text standingLine(const RankedGame& ranked, const Charset& charset, Language language)
{
    constexpr int kColumns = 20; // As narrow as the panel, whose place the card may take.
    const int rank = ranked.rank;
    const std::string result = ranked.textIn(ranked.decidingColumn()).in(language) + ' ';
    const int room = kColumns - charset.columnsOf(toUtf32(result));
    std::u32string line = toUtf32((rank < 10 ? "  " : " ") + std::to_string(rank) + "  "
                                  + ranked.textIn(ScoreColumn::Name).in(language));
    while (!line.empty() && charset.columnsOf(line) >= room) {
        line.pop_back();
    }
    line.append(static_cast<std::size_t>(std::max(0, room - charset.columnsOf(line))), U' ');
    return Text(toUtf8(line) + result);
}

} // namespace

void PlayScreen::press(const Keystroke& stroke)
{
    if (!stroke.isFresh() || !flow::pressButton(m_page->aftermath().buttons, stroke.key)) {
        m_page->obey(forward(stroke));
    }
}

void PlayScreen::advance()
{
    SessionScreen::advance();
    m_page->update();
    if (session().phase() == Phase::Over && !m_page->session().isAsking()) {
        app().dropEarlierKeys();
        m_page->session().questionShown();
    }
}

Card PlayScreen::card()
{
    std::optional<Banner> banner = session().banner();
    if (!banner) {
        return {};
    }
    const Text question = std::exchange(banner->prompt, {});
    const flow::Aftermath& aftermath = m_page->aftermath();
    Card card = cardOf(banner);
    if (session().phase() == Phase::Over) {
        for (const SplitRow& split : session().splits()) {
            card.add(lineOf(split), styleOf(split.standing, style::kPlain));
        }
    }
    for (const Text& note : aftermath.notes) {
        card.add(note, style::kNotice);
    }
    for (const RankedGame& row : aftermath.neighbours) {
        card.add(standingLine(row, app().terminal().display().charset, app().shownLanguage()),
                 row.rank == aftermath.rank ? style::kSelected : style::kFaint);
    }
    Text keys;
    for (const flow::Button& button : aftermath.buttons) {
        const Text offer = msg::kWithKey(button.label, labelOf(button.key));
        keys = keys.empty() ? offer : msg::kPair(keys, offer);
    }
    card.add(keys, style::kFaint);
    card.add(question, style::kKey);
    return card;
}

} // namespace snake::console
