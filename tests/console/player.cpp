#include "tests/console/player.h"

#include "core/library/map_library.h"
#include "tests/support/drawn_game.h"

#include <QDebug>
#include <QRegularExpression>

namespace snake::test {

bool Player::sees(const Text& text)
{
    return awaits(QString::fromStdString(text.in(language)), true);
}

bool Player::seesNo(const Text& text)
{
    return awaits(QString::fromStdString(text.in(language)), false);
}

bool Player::awaits(const QString& text, bool present)
{
    for (int moments = 0; screen().contains(text) != present; ++moments) {
        if (!linger(moments)) {
            qWarning().noquote() << (present ? "Never came:" : "Never went:") << text << '\n'
                                 << screen();
            return false;
        }
    }
    return true;
}

bool Player::selects(const Text& label, int mostColumnsBefore)
{
    const QString before = QString("(.{0,%1} )? *").arg(mostColumnsBefore);
    const QString name = QString::fromStdString(label.in(language));
    const QRegularExpression item(before + "[> ] " + QRegularExpression::escape(name) + "( .*)?");
    const QRegularExpression selected(before + "> .*");
    // A screen that was still being drawn gives a wrong count of rows, so aim again after a while.
    constexpr int kMomentsToArrive = 150;
    for (int moments = 0, nextAim = 0;; ++moments) {
        const QStringList rows = screen().split('\n');
        const qsizetype from = rows.indexOf(selected);
        const qsizetype to = rows.indexOf(item);
        if (from >= 0 && from == to) {
            return true;
        }
        if (from >= 0 && to >= 0 && moments >= nextAim) {
            repeat(to > from ? Key::Down : Key::Up, static_cast<int>(std::abs(to - from)));
            nextAim = moments + kMomentsToArrive;
        } else if (!linger(moments)) {
            qWarning().noquote() << "No menu has" << name << '\n' << screen();
            return false;
        }
    }
}

bool Player::chooses(const Text& label)
{
    const bool isSelected = selects(label);
    if (isSelected) {
        press(Key::Enter);
    }
    return isSelected;
}

bool Player::choosesCard(const Text& name)
{
    constexpr int kShelfColumns = 24;
    const bool isSelected = selects(name, kShelfColumns);
    if (isSelected) {
        press(Key::Enter);
    }
    return isSelected;
}

std::string addCorridor(const std::filesystem::path& dataFolder)
{
    Map map = drawnMap({"########", //
                        "#....>*#", //
                        "#......#", //
                        "#......#", //
                        "########"});
    map.info.name = "Corridor";
    return MapLibrary(dataFolder).add(map).value();
}

} // namespace snake::test
