#include "ui/qt/theme/theme.h"

#include "core/text/catalogue.h"
#include "core/text/messages/board.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <QDir>
#include <algorithm>
#include <optional>
#include <vector>

namespace snake::qt {
namespace {

constexpr EnumTable<Ground, std::string_view> kGroundIds({
    {Ground::Plain, "plain"},
    {Ground::Lawn, "lawn"},
    {Ground::Water, "water"},
    {Ground::Stars, "stars"},
    {Ground::Paving, "paving"},
    {Ground::Sand, "sand"},
});

constexpr EnumTable<Walls, std::string_view> kWallsIds({
    {Walls::Brick, "brick"},
    {Walls::Hedge, "hedge"},
    {Walls::Coral, "coral"},
    {Walls::Crystal, "crystal"},
    {Walls::Roof, "roof"},
    {Walls::Rock, "rock"},
});

/// Reads values out of a theme, and remembers the first that is missing or wrong.
class Reader {
public:
    [[nodiscard]] const std::optional<std::string>& fault() const { return m_fault; }

    QColor colour(const QJsonValue& group, const char* key)
    {
        return checked(group[QLatin1StringView(key)], key);
    }

    template <std::size_t Count>
    std::array<QColor, Count> colours(const QJsonValue& group, const char* key)
    {
        std::array<QColor, Count> list;
        for (qsizetype index = 0; QColor& colour : list) {
            colour = checked(group[QLatin1StringView(key)][index++], key);
        }
        return list;
    }

    template <typename Style>
    Style style(const QString& id, const EnumTable<Style, std::string_view>& ids, const char* key)
    {
        const auto found = std::ranges::find(ids.values(), id.toStdString());
        require(found != ids.values().end(), key);
        return found != ids.values().end() ? static_cast<Style>(found - ids.values().begin())
                                           : Style();
    }

    Text name(const QJsonValue& value)
    {
        const std::string english = value.toString().toStdString();
        require(!english.empty(), "name");
        return Text::renderedBy([english](Language language) {
            return std::string(catalogueOf(language).find("theme name", english).value_or(english));
        });
    }

    void require(bool holds, const char* key)
    {
        if (!holds && !m_fault) {
            m_fault = key;
        }
    }

private:
    QColor checked(const QJsonValue& value, const char* key)
    {
        const QColor colour = QColor::fromString(value.toString());
        require(colour.isValid(), key);
        return colour;
    }

    std::optional<std::string> m_fault;
};

WindowColours readWindowColours(Reader& read, const QJsonValue& group)
{
    return {.window = read.colour(group, "window"),
            .card = read.colour(group, "card"),
            .control = read.colour(group, "control"),
            .border = read.colour(group, "border"),
            .text = read.colour(group, "text"),
            .mutedText = read.colour(group, "mutedText"),
            .accent = read.colour(group, "accent"),
            .textOnAccent = read.colour(group, "textOnAccent"),
            .danger = read.colour(group, "danger"),
            .warning = read.colour(group, "warning"),
            .star = read.colour(group, "star")};
}

BoardColours readBoardColours(Reader& read, const QJsonValue& group)
{
    BoardColours colours{.ground = read.style(group["ground"].toString(), kGroundIds, "ground"),
                         .walls = read.style(group["walls"].toString(), kWallsIds, "walls"),
                         .fruit = read.style(group["fruit"].toString(), kFruitIds, "fruit"),
                         .floor = read.colour(group, "floor"),
                         .otherFloor = read.colour(group, "otherFloor"),
                         .floorMark = read.colour(group, "floorMark"),
                         .wall = read.colour(group, "wall"),
                         .wallLight = read.colour(group, "wallLight"),
                         .wallShade = read.colour(group, "wallShade"),
                         .shadow = read.colour(group, "shadow"),
                         .openEdge = read.colour(group, "openEdge"),
                         .food = read.colour(group, "food"),
                         .leaf = read.colour(group, "leaf"),
                         .eye = read.colour(group, "eye"),
                         .pupil = read.colour(group, "pupil"),
                         .ink = read.colour(group, "ink"),
                         .impact = read.colour(group, "impact"),
                         .bonuses = read.colours<3>(group, "bonuses"),
                         .portals = read.colours<6>(group, "portals")};
    for (qsizetype index = 0; SnakeColours& snake : colours.snakes) {
        const QJsonValue entry = group["snakes"][index];
        snake = {read.colour(entry, "body"), read.colour(entry, "marking"),
                 read.colour(entry, "outline"), static_cast<Pattern>(index++)};
    }
    return colours;
}

/// A world lists only what differs from the theme's own board.
std::vector<BoardColours> readWorlds(Reader& read, const QJsonDocument& document)
{
    std::vector<BoardColours> worlds;
    for (const auto& entry : document["worlds"].toArray()) {
        QJsonObject board = document["board"].toObject();
        const QJsonObject world = entry.toObject();
        for (const QString& key : world.keys()) {
            board[key] = world[key];
        }
        worlds.push_back(readBoardColours(read, board));
    }
    return worlds;
}

std::map<Fruit, QColor> readFruits(Reader& read, const QJsonValue& group)
{
    std::map<Fruit, QColor> fruits;
    for (const QString& id : group.toObject().keys()) {
        fruits[read.style(id, kFruitIds, "fruits")] = read.colour(group, qPrintable(id));
    }
    return fruits;
}

std::vector<Theme> loadThemes()
{
    std::vector<Theme> loaded;
    for (const QFileInfo& entry : QDir(":/themes").entryInfoList()) {
        QFile file(entry.filePath());
        auto theme = parseTheme(entry.baseName().toStdString(),
                                file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        if (!theme) {
            // They are compiled in, so this is a broken build and nothing that a player did.
            qFatal("%s", theme.error().in(Language::English).c_str());
        }
        loaded.push_back(std::move(*theme));
    }
    std::ranges::stable_sort(loaded, {}, &Theme::order);
    return loaded;
}

} // namespace

Result<Theme> parseTheme(std::string id, const QByteArray& json)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isNull()) {
        return failure(msg::board::kThemeIsNotJson(id, error.errorString().toStdString()));
    }
    Reader read;
    Theme theme{.id = std::move(id),
                .name = read.name(document["name"]),
                .order = document["order"].toInt(),
                .roundness = document["roundness"].toDouble(-1),
                .isPixelArt = document["pixelArt"].toBool(),
                .ui = readWindowColours(read, document["window"]),
                .board = readBoardColours(read, document["board"]),
                .worlds = readWorlds(read, document),
                .fruits = readFruits(read, document["fruits"])};
    read.require(theme.roundness >= 0 && theme.roundness <= 1, "roundness");
    if (const auto& key = read.fault()) {
        return failure(msg::board::kThemeLacks(theme.id, *key));
    }
    return theme;
}

std::span<const Theme> themes()
{
    static const std::vector<Theme> all = loadThemes();
    return all;
}

const Theme* themeWithId(std::string_view id)
{
    const auto found = std::ranges::find(themes(), id, &Theme::id);
    return found == themes().end() ? nullptr : &*found;
}

} // namespace snake::qt
