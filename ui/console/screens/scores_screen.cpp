#include "ui/console/screens/scores_screen.h"

#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/session.h"
#include "ui/console/app.h"
#include "ui/console/screens/dialogs.h"
#include "ui/console/screens/game_screen.h"
#include "ui/console/screens/replay_screen.h"
#include "ui/console/screens/statistics_screen.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

namespace words = msg::console;

constexpr Key kRaceKey = keyFor('G');
constexpr Key kSortKey = keyFor('O');
constexpr Key kExportKey = keyFor('E');
constexpr Key kImportKey = keyFor('I');
constexpr Key kClearKey = keyFor('C');
constexpr Key kStatisticsKey = keyFor('T');

/// In fewer rows than this, the table needs them more than the hints for the rarer keys do.
constexpr int kRowsForAllHints = 16;
constexpr std::size_t kMainHints = 3;

} // namespace

ScoresScreen::ScoresScreen(App& app) : Screen(app)
{
    refresh();
}

const ScoreTables& ScoresScreen::scores() const
{
    return app().profile().scores();
}

void ScoresScreen::refresh()
{
    const TableId shown = m_tables.empty() ? TableId() : m_tables[m_shown].id;
    m_tables = scores().tables();
    show(shown);
}

/// Or the first table, if that one is not there.
void ScoresScreen::show(const TableId& table)
{
    const auto found = std::ranges::find(m_tables, table, &TableInfo::id);
    m_shown = found == m_tables.end() ? 0 : static_cast<std::size_t>(found - m_tables.begin());
    m_table.setGames(m_tables.empty() ? std::vector<StoredGame>()
                                      : scores().rows(m_tables[m_shown].id));
}

std::vector<KeyHint> ScoresScreen::hints() const
{
    std::vector<KeyHint> hints;
    if (m_table.selected() != nullptr) {
        hints = {leftRightHint(words::kTable),     hint(Key::Enter, msg::kWatch),
                 hint(kRaceKey, msg::kRace),       hint(kSortKey, words::kSort),
                 hint(kExportKey, words::kExport), hint(Key::Delete, msg::kDelete),
                 hint(kClearKey, words::kClear)};
    }
    hints.push_back(hint(kImportKey, words::kImport));
    hints.push_back(hint(kStatisticsKey, msg::kStatistics));
    if (app().terminal().display().size.height < kRowsForAllHints) {
        hints.resize(std::min(hints.size(), kMainHints));
    }
    hints.push_back(hint(Key::Escape, msg::kBack));
    return hints;
}

void ScoresScreen::draw(Canvas& canvas)
{
    const Rect body = drawPage(canvas, msg::kHighScores, hints());
    if (m_tables.empty()) {
        canvas.writeWrapped(body.inset(2, 0), words::kNoScores, style::kPlain);
        return;
    }
    const Rect heading = body.inset(2, 0);
    const int place = canvas.write(heading, msg::kOutOf(m_shown + 1, m_tables.size()),
                                   style::kFaint, Align::Right);
    canvas.write(heading.leftmost(heading.width - place - 2), m_tables[m_shown].title,
                 style::kNotice);
    m_table.draw(canvas, body.below(canvas.area().height < kRowsForAllHints ? 1 : 2));
}

void ScoresScreen::press(const Keystroke& stroke)
{
    const std::optional<Heading> heading = headingOf(stroke);
    if (m_table.press(stroke) || !stroke.key) {
        return;
    }
    if (stroke.key == Key::Escape) {
        app().close();
    } else if (stroke.key == kStatisticsKey) {
        app().open<StatisticsScreen>();
    } else if (stroke.key == kImportKey) {
        askForPath(app(), words::kImport, words::kPathOfGame, {},
                   [this](const std::string& path) { importFrom(path); });
    } else if (heading) {
        turnTable(heading == Heading::Left ? -1 : 1);
    } else if (const StoredGame* row = m_table.selected()) {
        pressOnRow(*stroke.key, *row);
    }
}

void ScoresScreen::turnTable(int step)
{
    if (const auto count = std::ssize(m_tables); count > 0) {
        show(
            (m_tables.begin() + (static_cast<std::ptrdiff_t>(m_shown) + count + step) % count)->id);
        m_table.select({});
    }
}

void ScoresScreen::pressOnRow(Key key, const StoredGame& row)
{
    if (key == Key::Enter || key == Key::Space) {
        watch(row);
    } else if (key == kRaceKey) {
        startGame(app(), {.ghost = utf8Of(row.file)});
    } else if (key == kSortKey) {
        m_table.sortByNextColumn();
    } else if (key == kExportKey) {
        askForPath(app(), words::kExport, words::kSaveGameAs, suggestedFileName(row),
                   [this, row](const std::string& path) { exportTo(row, pathFromUtf8(path)); });
    } else if (key == Key::Delete) {
        app().open<ConfirmScreen>(
            msg::kDelete, msg::kAskToDeleteGame(nameOfPlayer(row.player), row.outcome.score),
            [this, row] { finish(scores().remove(row)); });
    } else if (key == kClearKey) {
        const TableInfo& table = m_tables[m_shown];
        app().open<ConfirmScreen>(words::kClear, words::kClearTable(table.title),
                                  [this, id = table.id] { finish(scores().clear(id)); });
    }
}

void ScoresScreen::watch(const StoredGame& row)
{
    if (Result<Recording> recording = loadRecording(row.file)) {
        app().open<ReplayScreen>(std::move(*recording));
    } else {
        app().alert(recording.error());
    }
}

void ScoresScreen::exportTo(const StoredGame& row, const std::filesystem::path& file)
{
    const auto save = [this, row, file] {
        const Result<> saved = scores().exportGame(row, file);
        if (saved) {
            std::error_code ignored;
            app().remark(words::kSavedAs(textOf(std::filesystem::absolute(file, ignored))));
        }
        finish(saved);
    };
    if (pathExists(file)) {
        app().open<ConfirmScreen>(words::kExport, words::kReplaceFile(textOf(file)), save);
    } else {
        save();
    }
}

void ScoresScreen::importFrom(const std::string& path)
{
    const Result<Placing> placing = app().profile().importGame(pathFromUtf8(path));
    if (!placing) {
        app().alert(placing.error());
        return;
    }
    m_tables = scores().tables();
    show(placing->table);
    m_table.select(placing->file);
}

void ScoresScreen::finish(const Result<>& done)
{
    refresh();
    if (!done) {
        app().alert(done.error());
    }
}

} // namespace snake::console
