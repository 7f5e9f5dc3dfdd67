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
    BoardColours colours{.floor = read.colour(group, "floor"),
                         .otherFloor = read.colour(group, "otherFloor"),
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
        const QJsonValue entry = group["snakes"][index++];
        snake = {read.colour(entry, "body"), read.colour(entry, "marking"),
                 read.colour(entry, "outline")};
    }
    return colours;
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
                .ui = readWindowColours(read, document["window"]),
                .board = readBoardColours(read, document["board"])};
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
