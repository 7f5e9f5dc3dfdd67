#include "ui/qt/editor/editor_window.h"

#include "core/editor/playtest.h"
#include "core/formats/map/map_writer.h"
#include "core/formats/pack/pack_reader.h"
#include "core/formats/recording/recording_format.h"
#include "core/formats/share_code.h"
#include "core/library/prepare_game.h"
#include "core/platform/files.h"
#include "core/profile/profile.h"
#include "core/screens/pages/sharing.h"
#include "core/text/messages/editor.h"
#include "core/text/names.h"
#include "ui/qt/common/dialogs.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/analysis/live_analysis.h"
#include "ui/qt/editor/analysis/verdict_bar.h"
#include "ui/qt/editor/canvas/canvas_frame.h"
#include "ui/qt/editor/canvas/editor_canvas.h"
#include "ui/qt/editor/editor_menus.h"
#include "ui/qt/editor/files/clipboard.h"
#include "ui/qt/editor/files/file_commands.h"
#include "ui/qt/editor/panels/info_panel.h"
#include "ui/qt/editor/panels/map_dialogs.h"
#include "ui/qt/editor/panels/problem_list.h"
#include "ui/qt/editor/panels/status_bar.h"
#include "ui/qt/editor/test_game.h"
#include "ui/qt/input/key_mapping.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace snake::qt {
namespace {

namespace words = msg::editor;

constexpr QSize kLeastSize{800, 480};
constexpr Message kCannotPlay = message("The map cannot be played yet. %1");

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

EditorWindow::EditorWindow(Profile& profile, QWidget* parent)
    : QMainWindow(parent)
    , m_profile(profile)
    , m_document(std::make_unique<EditorDocument>(profile.folder()))
    , m_files(std::make_unique<FileCommands>(profile, *m_document, this))
    , m_analysis(std::make_unique<LiveAnalysis>(*m_document))
    , m_pages(new QStackedWidget)
    , m_canvas(new EditorCanvas(*m_document))
    , m_notice(new NoticeBar)
    , m_info(new InfoPanel(*m_document))
    , m_problems(new ProblemList(*m_document))
    , m_verdict(new VerdictBar(*m_document, *m_analysis))
    , m_status(new EditorStatusBar(*m_document, *m_canvas))
{
    m_pages->addWidget(makeWorkspace());
    setCentralWidget(m_pages);
    zoomWithWindow(m_pages, this);
    setStatusBar(m_status);
    m_menus = new EditorMenus(*this);
    connectParts();
    setAcceptDrops(true);
    setMinimumSize(kLeastSize);
    resize(
        QSize(1080, 720).boundedTo(screen()->availableSize() * 0.9)); // Wayland tells of no panels.
    m_canvas->setFocus();
}

EditorWindow::~EditorWindow()
{
    // The widgets watch the document, which as a member would go before them.
    delete m_menus;
    delete m_status;
    delete m_pages;
}

QWidget* EditorWindow::makeWorkspace()
{
    // Whatever comes and goes is beside the canvas, which so never moves under the pointer.
    auto* messages = new QVBoxLayout;
    messages->addWidget(m_notice);
    // It scrolls, so it gives way to the long Level tab.
    m_problems->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    keepZoomed(m_problems, [this] { m_problems->setMinimumHeight(zoomed(m_problems, 64)); });

    auto* side = new QWidget;
    keepZoomed(side, [side] {
        side->setFixedWidth(
            std::max(zoomed(side, 240), side->fontMetrics().averageCharWidth() * 34));
    });
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    m_info->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    column->addWidget(m_info);
    column->addWidget(makeMessageArea(messages));
    column->addWidget(makeLabel(words::kChecks, Role::Heading));
    column->addWidget(m_problems, 1);

    auto* middle = new QVBoxLayout;
    middle->setSpacing(0);
    middle->addWidget(m_verdict);
    middle->addWidget(new CanvasFrame(*m_document, m_canvas));

    auto* workspace = new QWidget;
    auto* row = new QHBoxLayout(workspace);
    row->setContentsMargins(8, 8, 10, 4);
    row->setSpacing(12);
    row->addLayout(middle, 1);
    row->addWidget(side);
    return workspace;
}

void EditorWindow::connectParts()
{
    keepTranslated(this, [this] { showTitle(); });
    connect(&document(), &EditorDocument::changed, this, &EditorWindow::showTitle);
    connect(&document(), &EditorDocument::replaced, this, &EditorWindow::showWorkspace);

    connect(&files(), &FileCommands::noticed, m_notice, &NoticeBar::tell);
    connect(&files(), &FileCommands::outdated, m_notice, &NoticeBar::withdraw);
    connect(&files(), &FileCommands::aboutToSave, &analysis(), &LiveAnalysis::prepareToSave);
    connect(&files(), &FileCommands::saved, m_status, &EditorStatusBar::tellSaved);
    connect(&files(), &FileCommands::saved, this, &EditorWindow::mapSaved);
    connect(m_notice, &NoticeBar::reloadRequested, &files(), &FileCommands::reload);

    connect(m_info, &InfoPanel::finished, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_problems, &ProblemList::chosen, m_canvas, &EditorCanvas::goTo);
    connect(m_verdict, &VerdictBar::findingsChanged, m_canvas, &EditorCanvas::setFindings);
    connect(m_verdict, &VerdictBar::findingsChanged, m_problems, &ProblemList::setFindings);
    connect(m_verdict, &VerdictBar::watchRequested, this, &EditorWindow::watchSolution);
}

bool EditorWindow::openMap(const QString& map)
{
    return m_files->open(toFileName(map));
}

void EditorWindow::newMap()
{
    m_files->newDocument();
}

bool EditorWindow::offerUnsavedWork()
{
    return m_files->offerDraft([this] { close(); });
}

bool EditorWindow::hasUnsavedWork(const Profile& profile)
{
    return editor::DraftFile::claimAbandoned(profile.folder()).has_value();
}

void EditorWindow::copy()
{
    if (!m_document->editor().selection()) {
        m_analysis->awaitAnswer();
    }
    m_status->tell(copyToClipboard(*m_document));
}

void EditorWindow::copyForChat()
{
    m_analysis->awaitAnswer();
    const Result<Map> map = playableMap();
    if (!map) {
        m_files->dialogs().warn(kCannotPlay(map.error()));
        return;
    }
    screens::copyForChat(
        {m_files->dialogs(),
         [](const Text& text) { QGuiApplication::clipboard()->setText(translated(text)); },
         [this](const Text& remark) { m_status->tell(remark); }},
        *map);
}

void EditorWindow::paste()
{
    m_notice->withdraw(m_pasteError);
    if (const std::string text = QGuiApplication::clipboard()->text().toStdString();
        looksLikePack(text) || looksLikeRecording(text) || kindOfCode(text) == CodeKind::Results) {
        emit otherTextPasted(text);
        return;
    }
    const auto pasted = readClipboard(m_document->map().size());
    if (!pasted) {
        m_pasteError = pasted.error();
        m_notice->tell(m_pasteError);
    } else if (const Map* map = std::get_if<Map>(&*pasted)) {
        m_files->pasteMap(*map);
    } else {
        m_document->edit(&editor::MapEditor::paste, std::get<Tiles>(*pasted),
                         m_canvas->cursorCell());
    }
}

void EditorWindow::askToResize()
{
    qt::askToResize(this, m_document->map().tiles, [this](Size size, editor::Anchor anchor) {
        m_document->edit(&editor::MapEditor::resize, size, anchor);
    });
}

void EditorWindow::seatPlayerAtCursor()
{
    const bool isStart = m_document->edit(&editor::MapEditor::seatPlayerAt, m_canvas->cursorCell());
    m_status->tell(isStart ? Text() : message("Point at a start first."));
}

Result<Map> EditorWindow::playableMap() const
{
    const MapReport& report = m_document->report();
    if (!report.isPlayable()) {
        return failure(descriptionOf(report.problems.front()));
    }
    return readMap(writeMap(m_analysis->provedMap()), translated(m_document->name()).toStdString())
        .result();
}

void EditorWindow::play()
{
    playOn(playableMap());
}

void EditorWindow::playFromCursor()
{
    const Result<Map> map = playableMap();
    if (!map) {
        playOn(map);
    } else if (const Result<Map> moved = editor::startedAt(*map, m_canvas->cursorCell())) {
        playOn(moved);
    } else {
        m_status->tell(moved.error());
    }
}

void EditorWindow::playOn(const Result<Map>& map)
{
    const Result<GameSetup> setup =
        map ? editor::testSetup(*map, m_profile.settings().choice.gear) : failure(map.error());
    if (!setup) {
        m_files->dialogs().warn(kCannotPlay(setup.error()));
        return;
    }
    showGame().play(*setup);
}

void EditorWindow::watchSolution()
{
    m_analysis->awaitAnswer();
    if (const std::optional<Assessment>& found = m_analysis->found(); found && found->solution) {
        Recording solution = *found->solution;
        MapInfo& shown = solution.setup.map.info; // A new look or name starts no new search.
        shown.world = document().map().info.world;
        shown.name = document().map().info.name;
        showGame().watch(solution);
    } else {
        m_status->tell(message("There is no solution to watch."));
    }
}

TestGame& EditorWindow::showGame()
{
    if (m_game == nullptr) {
        m_game = new TestGame(m_profile);
        m_pages->addWidget(m_game);
        connect(m_game, &TestGame::left, this, &EditorWindow::showWorkspace);
        connect(m_game, &TestGame::ended, this, [this](const Recording& game) {
            if (const Text news = m_analysis->offer(game); !news.empty()) {
                m_game->tell(news);
            }
        });
    }
    m_pages->setCurrentWidget(m_game);
    m_menus->setVisible(false);
    m_status->setPlaying(true);
    m_game->setFocus();
    return *m_game;
}

void EditorWindow::showWorkspace()
{
    // The bars first, so that the canvas comes back to the very size that it had.
    m_menus->setVisible(true);
    m_status->setPlaying(false);
    layout()->activate();
    m_pages->setCurrentIndex(0);
    m_canvas->setFocus();
}

void EditorWindow::showTitle()
{
    // Qt takes "[*]" for the place of the modified mark, and twice over for those characters.
    const auto escaped = [](const Text& text) {
        return translated(text).replace("[*]", "[*][*]").toStdString();
    };
    const std::string name = escaped(m_document->name());
    const editor::Document& model = m_document->model();
    const Text place = model.pack() != nullptr ? model.pack()->packName : textOf(model.file());
    setWindowTitle(translated(model.isInLibrary()
                                  ? message("%1[*] – Map editor")(name)
                                  : message("%1[*] – %2 – Map editor")(name, escaped(place))));
    setWindowModified(m_document->editor().isModified());
}

void EditorWindow::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(triggerByPlace(*this, *event));
}

void EditorWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_document->editor().isModified());
    if (event->isAccepted()) {
        m_files->maybeSave([] {});
    } else {
        m_files->maybeSave([this] { close(); });
    }
}

void EditorWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void EditorWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openMap(droppedFile(*event));
}

} // namespace snake::qt
