#include "ui/console/screens/library_screen.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/library.h"
#include "ui/console/app.h"
#include "ui/console/board/scene_drawing.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

using screens::CardList;
using screens::LibraryCard;

constexpr int kShelfColumns = 20;
constexpr int kCardColumns = 34;
constexpr int kLeastPreviewColumns = 12;
constexpr int kLeastCardRows = 4;
constexpr int kFactRows = 2;

MenuItem itemOf(const LibraryCard& card)
{
    MenuItem item{.label =
                      card.number ? msg::library::kNumbered(*card.number, card.name) : card.name,
                  .value = card.caption};
    if (card.stars) {
        item.value = card.caption.empty() ? starsText(*card.stars)
                                          : msg::kPair(starsText(*card.stars), card.caption);
    }
    return item;
}

/// A heading takes a line of its own. It asks for no card that is out of sight.
void drawList(Canvas& canvas, Rect rect, const CardList& list, ListCursor& cursor, bool hasCursor,
              const std::function<MenuItem(const LibraryCard&)>& describe)
{
    std::vector<std::variant<int, const CardList::Heading*>> lines;
    int current = 0;
    auto heading = list.headings.begin();
    for (int row = 0; row < list.size; ++row) {
        if (heading != list.headings.end() && heading->before == row) {
            lines.emplace_back(&*heading++);
        }
        current = row == list.current ? static_cast<int>(lines.size()) : current;
        lines.emplace_back(row);
    }
    const int count = static_cast<int>(lines.size());
    cursor.select(current - 1, count); // So that the line above it is in sight too.
    cursor.scrollInto(rect.height, count);
    cursor.select(current, count);
    const int first = cursor.scrollInto(rect.height, count);
    for (int line = first; line < std::min(count, first + rect.height); ++line) {
        const Rect place = rect.leftmost(rect.width - 1).row(line - first);
        if (const int* row = std::get_if<int>(&lines[static_cast<std::size_t>(line)])) {
            drawItem(canvas, place, describe(list.cardAt(*row)),
                     line == current ? std::optional(hasCursor ? style::kSelected : style::kTitle)
                                     : std::nullopt);
            if (!hasCursor) {
                canvas.put(place.corner(), U' ', style::kPlain);
            }
        } else {
            canvas.write(place, std::get<1>(lines[static_cast<std::size_t>(line)])->name,
                         style::kNotice);
        }
    }
    drawScrollMarks(canvas, rect, first, count);
}

} // namespace

const CardList& LibraryScreen::focused() const
{
    return isOnShelves() ? library().shelves : library().cards;
}

/// All that have their keys, of which the foot of the page has no room to list those of the library
/// beside those of a card.
std::vector<screens::Button> LibraryScreen::buttons() const
{
    std::vector<screens::Button> all = focused().buttons;
    if (library().undo) {
        all.push_back(*library().undo);
    }
    all.insert(all.end(), library().buttons.begin(), library().buttons.end());
    return all;
}

void LibraryScreen::draw(Canvas& canvas)
{
    const screens::Library& shown = library();
    std::vector<KeyHint> hints{{msg::kInFile(focused().subject, ""), {}}};
    const std::vector<screens::Button> all = buttons();
    addHints(hints, std::span(all).first(all.size() - (isOnShelves() ? 0 : shown.buttons.size())));
    if (shown.cards.size > 0) {
        hints.push_back(isOnShelves() ? hint(Key::Right, shown.cards.subject)
                                      : hint(Key::Left, msg::library::kShelves));
    }
    hints.push_back(hint(Key::Escape, msg::kBack));
    Rect body = drawPage(
        canvas, shown.tally.empty() ? shown.title : msg::kPair(shown.title, shown.tally), hints);

    const int factRows = std::clamp(body.height - kLeastCardRows, 0,
                                    std::max(kFactRows, static_cast<int>(shown.facts.size())));
    Rect facts = body.below(body.height - factRows);
    for (const Text& fact : isOnShelves() ? std::vector{shown.hint} : shown.facts) {
        facts = facts.below(canvas.writeWrapped(facts, fact, style::kStrong));
    }
    body = body.topmost(body.height - factRows);

    const bool hasRoomForBoth = body.width >= kShelfColumns + kCardColumns;
    if (hasRoomForBoth || isOnShelves()) {
        drawList(canvas, hasRoomForBoth ? body.leftmost(kShelfColumns) : body, shown.shelves,
                 m_shelves, isOnShelves(),
                 [](const LibraryCard& card) { return MenuItem{card.name}; });
        body = body.after(hasRoomForBoth ? kShelfColumns + 1 : body.width);
    }
    if (shown.cards.size == 0) {
        canvas.writeWrapped(body, shown.whenEmpty, style::kNotice);
        return;
    }
    drawList(canvas, body.leftmost(kCardColumns), shown.cards, m_cards, !isOnShelves(), itemOf);
    if (const auto map = shown.cards.cardAt(shown.cards.current).map;
        map && body.width >= kCardColumns + kLeastPreviewColumns) {
        drawPreview(canvas, body.after(kCardColumns + 1), *map, app().look());
    }
}

void LibraryScreen::press(const Keystroke& stroke)
{
    const std::optional<Heading> heading = headingOf(stroke);
    const CardList& list = focused();
    ListCursor cursor = isOnShelves() ? m_shelves : m_cards;
    cursor.select(list.current, list.size);
    if (stroke.key == Key::Escape) {
        app().back();
    } else if (isOnShelves() && isChoosing(stroke)) {
        m_isOnShelves = false;
    } else if (stroke.isFresh()
               && screens::pressButton(buttons(), isChoosing(stroke) ? Key::Enter : stroke.key)) {
        return;
    } else if (heading == Heading::Left || heading == Heading::Right) {
        m_isOnShelves = heading == Heading::Left;
    } else if (cursor.press(stroke, list.size)) {
        m_isOnShelves = isOnShelves();
        std::function(list.select)(cursor.selected());
    }
}

std::optional<Duration> LibraryScreen::timeToWake() const
{
    return m_page->isProving() ? std::optional<Duration>(screens::LibraryPage::kPollInterval)
                               : std::nullopt;
}

void LibraryScreen::pause(PauseReason reason)
{
    if (reason == PauseReason::Dialog) {
        m_page->rest();
    }
}

} // namespace snake::console
