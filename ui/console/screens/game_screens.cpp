#include "ui/console/screens/game_screens.h"

#include "core/screens/hud/banners.h"
#include "core/screens/hud/key_hints.h"
#include "core/screens/hud/panel.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/unicode.h"
#include "ui/console/app.h"
#include "ui/console/widgets/panel.h"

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

SessionScreen::SessionScreen(App& app) : Screen(app), m_pacer(app.clock()) {}

void SessionScreen::draw(Canvas& canvas)
{
    const auto hints =
        needsKeyHints(session()) ? keyHintsOf(session(), m_keys) : std::vector<KeyHint>();
    m_view.draw(canvas, session(), heading(), card(), hints, app().look());
}

void SessionScreen::pause(PauseReason reason)
{
    session().pause(reason);
    followSession();
}

void SessionScreen::resume(PauseReason reason)
{
    session().resume(reason);
    followSession();
}

Request SessionScreen::forward(const Keystroke& stroke)
{
    const std::optional<PlayerAction> action =
        stroke.key ? m_keys.actionOf(*stroke.press(), session().inputContext()) : std::nullopt;
    const Request request = action ? session().perform(*action) : Request::None;
    if (!stroke.key && stroke.character != 0) {
        constexpr char32_t kFirstCjk = 0x2E80;
        app().remark(stroke.character >= kFirstCjk
                         ? msg::console::kLeaveInputMethod
                         : message("This terminal can't tell which key that was. Use the arrows."));
    }
    followSession();
    return request;
}

std::optional<Banner> SessionScreen::banner()
{
    return bannerOf(session(), m_keys.letters());
}

/// Tells the pacer at once of a stop or a start. Every other step is left to advance().
void SessionScreen::followSession()
{
    if (session().stepInterval().has_value() != m_pacer.timeToWake().has_value()) {
        advance();
    }
}

void PlayScreen::press(const Keystroke& stroke)
{
    if (!stroke.isFresh() || !screens::pressButton(m_page->result().buttons, stroke.key)) {
        m_page->obey(forward(stroke));
    }
}

void PlayScreen::advance()
{
    SessionScreen::advance();
    if (session().phase() == Phase::Over && !session().isAsking()) {
        app().dropEarlierKeys();
        session().questionShown();
    }
}

Card PlayScreen::card()
{
    std::optional<Banner> shown = banner();
    if (!shown) {
        return {};
    }
    const Text question = std::exchange(shown->prompt, {});
    const screens::GameResult& result = m_page->result();
    Card card = cardOf(shown);
    if (session().phase() == Phase::Over) {
        for (const SplitRow& split : splitsOf(session())) {
            card.add(lineOf(split), styleOf(split.standing, style::kPlain));
        }
    }
    for (const Text& note : result.notes) {
        card.add(note, style::kNotice);
    }
    for (const RankedGame& row : result.neighbours) {
        card.add(standingLine(row, app().terminal().display().charset, app().shownLanguage()),
                 row.rank == result.rank ? style::kSelected : style::kFaint);
    }
    Text keys;
    for (const screens::Button& button : result.buttons) {
        const Text offer = msg::kWithKey(button.label, labelOf(button.key));
        keys = keys.empty() ? offer : msg::kPair(keys, offer);
    }
    card.add(keys, style::kFaint);
    card.add(question, style::kKey);
    return card;
}

void ReplayScreen::press(const Keystroke& stroke)
{
    if (!screens::pressButton(m_page->buttons(), stroke.key)) {
        m_page->obey(forward(stroke));
    }
}

Text ReplayScreen::heading()
{
    return msg::kPair(message("Replay"), nameOfPlayer(m_page->session().recording().player));
}

/// The other things to do are offered whenever the replay stands still.
Card ReplayScreen::card()
{
    Card card = cardOf(banner());
    if (session().phase() != Phase::Running) {
        for (const screens::Button& button : m_page->buttons()) {
            card.add(msg::kWithKey(button.label, labelOf(button.key)), style::kKey);
        }
    }
    return card;
}

} // namespace snake::console
