#include "ui/console/screens/map_picker.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "ui/console/app.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

namespace words = msg::console;

/// A broken file is listed, so that the player can see what is wrong with it.
bool suits(const MapEntry& entry, Mode mode)
{
    if (!entry.map) {
        return mode != Mode::Campaign;
    }
    if (mode == Mode::Campaign) {
        return entry.map->info.goal.has_value();
    }
    return mode != Mode::Versus || startsOf(entry.map->tiles).size() > 1;
}

Text detailOf(const MapEntry& entry)
{
    if (!entry.map) {
        return words::kBrokenMap;
    }
    const Text size = sizeText(entry.map->size());
    return entry.isBuiltIn() ? size : msg::kPair(words::kYourMap, size);
}

} // namespace

MapPicker::MapPicker(App& app, Text title, GameChoice choice, ChoiceChanged picked)
    : MenuScreen(app)
    , m_title(std::move(title))
    , m_choice(std::move(choice))
    , m_picked(std::move(picked))
{
    refresh();
    const auto current = std::ranges::find(m_entries, m_choice.map, &MapEntry::id);
    if (current != m_entries.end()) {
        cursor().select(static_cast<int>(current - m_entries.begin()),
                        static_cast<int>(m_entries.size()));
    }
}

void MapPicker::refresh()
{
    m_entries = app().profile().maps().list();
    std::erase_if(m_entries,
                  [this](const MapEntry& entry) { return !suits(entry, m_choice.mode); });
}

void MapPicker::draw(Canvas& canvas)
{
    MenuScreen::draw(canvas);
    if (m_entries.empty()) {
        canvas.writeWrapped(pageArea(canvas).inset(2, 3), words::kNoSuchMaps, style::kPlain);
    }
}

std::vector<MenuItem> MapPicker::items()
{
    std::vector<MenuItem> list;
    list.reserve(m_entries.size());
    for (const MapEntry& entry : m_entries) {
        list.push_back({.label = entry.name(),
                        .value = detailOf(entry),
                        .choose = [this, &entry] { pick(entry); },
                        .help = entry.map ? Text() : entry.map.error()});
    }
    return list;
}

const Map* MapPicker::preview()
{
    static const Map kNothing{.tiles = Tiles({1, 1})};
    const bool isShown = !m_entries.empty() && m_entries[cursor().index()].map;
    return isShown ? &*m_entries[cursor().index()].map : &kNothing;
}

void MapPicker::pick(const MapEntry& entry)
{
    if (!entry.map) {
        app().alert(entry.map.error());
        return;
    }
    m_choice.map = entry.id;
    m_choice.field.reset();
    app().close();
    m_picked(m_choice);
}

} // namespace snake::console
