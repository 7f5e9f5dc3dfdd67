#include "tests/ui/qt/editor/editor_driver.h"

#include "core/formats/map/map_writer.h"
#include "ui/qt/editor/analysis/live_analysis.h"
#include "ui/qt/editor/analysis/verdict_bar.h"
#include "ui/qt/editor/panels/problem_list.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

namespace snake::test {

EditorDriver::EditorDriver(const std::filesystem::path& dataFolder) : profile(dataFolder)
{
    window.resize(800, 600);
    window.show();
    activate(window);
}

QString pictureOf(const Tiles& tiles)
{
    return QString::fromStdString(writeFragment(tiles)).trimmed().replace(u'\n', u'/');
}

QString EditorDriver::picture() const
{
    return pictureOf(map().tiles);
}

QStringList EditorDriver::problems() const
{
    QStringList lines;
    for (int row = 0; row < window.problems().count(); ++row) {
        lines += window.problems().item(row)->text();
    }
    return lines;
}

QString EditorDriver::verdict()
{
    if (!QTest::qWaitFor([this] { return !window.analysis().isSearching(); }, 120'000)) {
        throw std::runtime_error("the analysis did not end");
    }
    return wordsIn(window.verdict()).section(u'\n', 0, 0);
}

void EditorDriver::paste(QString picture, const QString& header)
{
    QApplication::clipboard()->setText("snakemap 3\n" + header + "\n\n"
                                       + picture.replace(u'/', u'\n'));
    keys("Ctrl+V");
}

void EditorDriver::keys(const QString& sequences)
{
    for (const QString& sequence : sequences.split(u' ')) {
        QTest::keySequence(window.windowHandle(), QKeySequence(sequence));
    }
}

void EditorDriver::type(const QString& text)
{
    for (const QChar letter : text) {
        QTest::keyClick(window.focusWidget(), letter.toLatin1());
    }
}

void EditorDriver::pick(const char* name) const
{
    QTest::mouseClick(&controlIn(window, Text(name)), Qt::LeftButton);
}

void EditorDriver::hold(Qt::Key key, const QList<Qt::Key>& others)
{
    const Qt::KeyboardModifiers held = key == Qt::Key_Shift ? Qt::ShiftModifier : Qt::NoModifier;
    QTest::keyPress(window.windowHandle(), key);
    for (const Qt::Key other : others) {
        for (const bool isPress : {true, false}) {
            QTest::simulateEvent(window.windowHandle(), isPress, other, held, {}, false);
        }
    }
    QTest::keyRelease(window.windowHandle(), key);
}

QPoint EditorDriver::pointOf(Cell cell) const
{
    const qt::EditorCanvas& canvas = window.canvas();
    return canvas.viewport()->mapTo(&window, canvas.rectOf(cell).center().toPoint());
}

void EditorDriver::hover(Cell cell)
{
    QTest::mouseMove(window.windowHandle(), pointOf(cell));
}

void EditorDriver::drag(const editor::Cells& path, Qt::MouseButton button,
                        Qt::KeyboardModifiers modifiers)
{
    const QPoint end = pointOf(path.back()); // Before a pan moves it.
    QTest::mousePress(window.windowHandle(), button, modifiers, pointOf(path.front()));
    for (const Cell cell : path) {
        hover(cell);
    }
    QTest::mouseRelease(window.windowHandle(), button, modifiers, end);
}

} // namespace snake::test
