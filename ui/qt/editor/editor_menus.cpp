#include "ui/qt/editor/editor_menus.h"

#include "core/platform/files.h"
#include "core/profile/profile.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/widgets.h"
#include "core/text/names.h"
#include "core/text/unicode.h"
#include "ui/qt/common/dialogs.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/analysis/verdict_bar.h"
#include "ui/qt/editor/canvas/editor_canvas.h"
#include "ui/qt/editor/editor_icons.h"
#include "ui/qt/editor/editor_window.h"
#include "ui/qt/editor/files/file_commands.h"
#include "ui/qt/editor/panels/info_panel.h"
#include "ui/qt/editor/panels/piece_palette.h"
#include "ui/qt/editor/panels/problem_list.h"
#include "ui/qt/editor/panels/status_bar.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

namespace snake::qt {
namespace {

namespace words = msg::editor;
using editor::MapEditor;
using editor::Mirror;

/// A menu takes `&` for a mnemonic, and a tab for the start of a shortcut.
QString recentLabel(const std::string& idOrPath)
{
    const std::optional<Map> builtIn = builtInMap(idOrPath);
    const std::string name = builtIn ? translated(nameOf(builtIn->info)).toStdString()
                                     : utf8Of(pathFromUtf8(idOrPath).filename());
    return QString::fromStdString(safeLine(name, 60)).replace("&", "&&");
}

} // namespace

EditorMenus::EditorMenus(EditorWindow& window)
    : QObject(&window)
    , m_window(window)
    , m_commandBar(addToolBar(message("Commands"), Qt::TopToolBarArea))
    , m_toolBar(addToolBar(message("Tools"), Qt::LeftToolBarArea))
{
    keepZoomed(window.centralWidget(), [this, content = window.centralWidget()] {
        m_commandBar->setIconSize(QSize(20, 20) * zoomOf(content));
    });
    window.setContextMenuPolicy(Qt::NoContextMenu); // It would offer to hide the tool bars.
    addFileMenu();
    addEditMenu();
    addToolsMenu();
    addMapMenu();
    addViewMenu();
    addHelpMenu();

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_commandBar->addWidget(gap);
    QPushButton* play = makeButton(words::kWithKey(words::kPlayTest, "F5"), Role::PrimaryButton);
    play->setFocusPolicy(Qt::NoFocus);
    keepZoomed(window.centralWidget(),
               [play, content = window.centralWidget()] { play->setFont(content->font()); });
    connect(play, &QPushButton::clicked, m_play, &QAction::trigger);
    m_commandBar->addWidget(play);
}

void EditorMenus::setVisible(bool visible)
{
    m_window.menuBar()->setVisible(visible);
    m_commandBar->setVisible(visible);
    m_toolBar->setVisible(visible);
}

QMenu* EditorMenus::addMenu(const Text& title)
{
    QMenu* menu = m_window.menuBar()->addMenu(QString());
    bindText(menu, &QMenu::setTitle, title);
    return menu;
}

QToolBar* EditorMenus::addToolBar(const Text& title, Qt::ToolBarArea area)
{
    auto* bar = new QToolBar;
    bar->setMovable(false);
    nameAccessibly(bar, title);
    m_window.addToolBar(area, bar);
    return bar;
}

QAction* EditorMenus::add(QMenu* menu, const Command& command, const std::function<void()>& run)
{
    QAction* action = menu->addAction(iconOf(command.icon), QString());
    action->setIconVisibleInMenu(false);
    action->setShortcuts(command.keys);
    const std::string key = action->shortcut().toString(QKeySequence::NativeText).toStdString();
    bindText(action, &QAction::setText, command.name);
    bindText(action, &QAction::setToolTip, words::kWithKey(command.name, key));
    connect(action, &QAction::triggered, this, run);
    if (command.icon != EditorIcon::None) {
        m_commandBar->addAction(action);
    }
    return action;
}

void EditorMenus::follow(const std::function<void()>& update)
{
    connect(&m_window.document(), &EditorDocument::changed, this, update);
    update();
}

void EditorMenus::addFileMenu()
{
    FileCommands* files = &m_window.files();
    QMenu* menu = addMenu(message("&File"));
    add(menu, {message("New…"), {Qt::CTRL | Qt::Key_N}, EditorIcon::New},
        [files] { files->newMap(); });
    add(menu, {message("New puzzle"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
        [files] { files->newPuzzle(); });
    add(menu, {message("Open…"), {Qt::CTRL | Qt::Key_O}, EditorIcon::Open},
        [files] { files->chooseAndOpen(); });
    QMenu* recent = menu->addMenu(QString());
    bindText(recent, &QMenu::setTitle, message("Open recent"));
    recent->setToolTipsVisible(true);
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { listRecentMaps(recent); });
    menu->addSeparator();
    add(menu, {msg::kSave, {Qt::CTRL | Qt::Key_S}, EditorIcon::Save}, [files] { files->save(); });
    add(menu, {message("Save as a file…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
        [files] { files->saveAs(); });
    add(menu, {msg::packs::kCopyForChat, {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
        [this] { m_window.copyForChat(); });
    menu->addSeparator();
    add(menu, {msg::kClose, {Qt::CTRL | Qt::Key_W}}, [this] { m_window.close(); });
    m_commandBar->addSeparator();
}

void EditorMenus::listRecentMaps(QMenu* menu)
{
    menu->clear();
    for (const std::string& map : m_window.profile().settings().recentMaps) {
        QAction* action = menu->addAction(recentLabel(map));
        action->setToolTip(plainToolTip(QString::fromStdString(safeLine(map))));
        connect(action, &QAction::triggered, this, [this, map] { m_window.files().open(map); });
    }
    menu->setEnabled(!menu->isEmpty());
}

void EditorMenus::addEditMenu()
{
    EditorDocument* document = &m_window.document();
    EditorCanvas* canvas = &m_window.canvas();
    QMenu* menu = addMenu(message("&Edit"));
    QAction* undo = add(menu, {message("Undo"), {Qt::CTRL | Qt::Key_Z}, EditorIcon::Undo},
                        [document] { document->edit(&MapEditor::undo); });
    QAction* redo = add(menu,
                        {message("Redo"),
                         {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                         EditorIcon::Redo},
                        [document] { document->edit(&MapEditor::redo); });
    menu->addSeparator();
    m_commandBar->addSeparator();

    QAction* cut = add(menu, {message("Cut"), {Qt::CTRL | Qt::Key_X}}, [this, document] {
        m_window.copy();
        document->edit(&MapEditor::eraseSelection);
    });
    add(menu, {msg::kCopy, {Qt::CTRL | Qt::Key_C}}, [this] { m_window.copy(); });
    add(menu, {message("Paste"), {Qt::CTRL | Qt::Key_V}}, [this] { m_window.paste(); });
    add(menu, {msg::kDelete, {Qt::Key_Delete, Qt::Key_Backspace}}, [canvas] { canvas->erase(); });
    menu->addSeparator();
    add(menu, {message("Select all"), {Qt::CTRL | Qt::Key_A}}, [document] {
        document->edit(&MapEditor::select, editor::Area{{}, document->map().size()});
    });
    QAction* deselect = add(menu, {message("Deselect"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}},
                            [document] { document->edit(&MapEditor::select, std::nullopt); });
    menu->addSeparator();

    add(menu, {message("Flip left to right"), {Qt::Key_X}, EditorIcon::FlipLeftRight},
        [canvas] { canvas->flip(editor::kLeftRight); });
    add(menu, {message("Flip top to bottom"), {Qt::Key_Y}, EditorIcon::FlipTopBottom},
        [canvas] { canvas->flip(editor::kTopBottom); });
    add(menu, {message("Rotate clockwise"), {Qt::Key_Z}, EditorIcon::Rotate},
        [canvas] { canvas->rotateClockwise(); });
    m_commandBar->addSeparator();

    follow([=] {
        undo->setEnabled(document->editor().canUndo());
        redo->setEnabled(document->editor().canRedo());
        cut->setEnabled(document->editor().selection().has_value());
        deselect->setEnabled(cut->isEnabled());
    });
}

void EditorMenus::addToolsMenu()
{
    QMenu* menu = addMenu(message("&Tools"));
    addTools(menu);
    menu->addSeparator();
    m_toolBar->addSeparator();
    addPieces(menu);
    menu->addSeparator();
    addMirrors(menu);
    m_commandBar->addSeparator();
}

void EditorMenus::addTools(QMenu* menu)
{
    EditorCanvas* canvas = &m_window.canvas();
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (const ToolInfo& face : kTools) {
        QAction* action = add(menu, {face.name, {face.key}}, [canvas, tool = face.tool] {
            canvas->setTool(tool);
            canvas->setFocus();
        });
        action->setIcon(iconOf(face.icon));
        action->setCheckable(true);
        action->setChecked(face.tool == canvas->tool());
        connect(canvas, &EditorCanvas::toolChanged, action,
                [action, own = face.tool](editor::Tool tool) { action->setChecked(tool == own); });

        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        keepZoomed(canvas, [button, canvas] {
            button->setIconSize(QSize(24, 24) * zoomOf(canvas));
            button->setFixedSize(QSize(36, 36) * zoomOf(canvas));
        });
        grid->addWidget(button, grid->count() / 3, grid->count() % 3);
    }
    m_toolBar->addWidget(box);
}

void EditorMenus::addPieces(QMenu* menu)
{
    EditorCanvas* canvas = &m_window.canvas();
    for (const PieceInfo& piece : kPieces) {
        add(menu, {piece.name, {piece.key}}, [canvas, kind = piece.kind] {
            canvas->takePiece(kind);
            canvas->setFocus();
        });
    }
    m_toolBar->addWidget(new PiecePalette(m_window.document(), *canvas));
}

void EditorMenus::addMirrors(QMenu* menu)
{
    auto* mirrors = new QActionGroup(this);
    mirrors->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    auto* existing = new QMenu(menu);
    bindText(existing, &QMenu::setTitle, message("Mirror what is drawn"));
    const auto addMirror = [&](Mirror mirror, const Text& name, Qt::Key key, EditorIcon icon) {
        const QAction* repeat = add(existing, {name, {Qt::SHIFT | key}},
                                    [this, mirror] { m_window.canvas().mirrorDrawing(mirror); });
        const auto toggle = [this, mirrors, mirror, repeat] {
            const bool isOn = mirrors->checkedAction() != nullptr;
            const QString keys = repeat->shortcut().toString(QKeySequence::NativeText);
            m_window.canvas().setMirror(isOn ? mirror : Mirror::Off);
            m_window.status().tell(
                isOn ? message("%1 mirrors what is drawn already.")(keys.toStdString()) : Text());
        };
        mirrors->addAction(add(menu, {name, {key}, icon}, toggle))->setCheckable(true);
    };
    addMirror(Mirror::LeftRight, message("Mirror left and right"), Qt::Key_H,
              EditorIcon::MirrorLeftRight);
    addMirror(Mirror::TopBottom, message("Mirror top and bottom"), Qt::Key_V,
              EditorIcon::MirrorTopBottom);
    addMirror(Mirror::HalfTurn, message("Mirror by a half turn"), Qt::Key_T,
              EditorIcon::MirrorHalfTurn);
    addMirror(Mirror::FourWays, message("Mirror four ways"), Qt::Key_M, EditorIcon::MirrorFourWays);
    menu->addMenu(existing);
}

void EditorMenus::addMapMenu()
{
    EditorDocument* document = &m_window.document();
    QMenu* menu = addMenu(message("&Map"));
    add(menu, {message("Resize…"), {Qt::CTRL | Qt::Key_R}, EditorIcon::Resize},
        [this] { m_window.askToResize(); });
    QAction* border = add(menu, {message("Border"), {Qt::CTRL | Qt::Key_B}, EditorIcon::Border},
                          [document] { document->edit(&MapEditor::toggleBorder); });
    border->setCheckable(true);
    follow([=] { border->setChecked(hasBorder(document->map().tiles)); });
    m_commandBar->addSeparator();

    add(menu, {message("Name and author"), {Qt::Key_F2}}, [this] { m_window.info().editName(); });
    add(menu, {message("Goal and rules"), {Qt::Key_F3}}, [this] { m_window.info().editGoal(); });
    add(menu, {message("Make this the player's start"), {Qt::Key_1}},
        [this] { m_window.seatPlayerAtCursor(); });
    menu->addSeparator();
    m_play = add(menu, {words::kPlayTest, {Qt::Key_F5}}, [this] { m_window.play(); });
    add(menu, {message("Play from the cursor"), {Qt::SHIFT | Qt::Key_F5}},
        [this] { m_window.playFromCursor(); });
    add(menu, {message("Show or hide the route or details"), {Qt::Key_F6}},
        [this] { m_window.verdict().toggleDetails(); });
    add(menu, {words::kWatchSolution, {Qt::Key_F7}}, [this] { m_window.watchSolution(); });
    add(menu, {message("Go to the next problem"), {Qt::Key_F8}},
        [this] { m_window.problems().chooseNext(); });
}

void EditorMenus::addViewMenu()
{
    EditorCanvas* canvas = &m_window.canvas();
    QMenu* menu = addMenu(msg::kViewMenu);
    add(menu,
        {message("Zoom in"),
         {Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
        [canvas] { canvas->zoomIn(); });
    add(menu, {message("Zoom out"), {Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus}},
        [canvas] { canvas->zoomOut(); });
    add(menu, {message("Fit the map"), {Qt::Key_0, Qt::CTRL | Qt::Key_0}, EditorIcon::Fit},
        [canvas] { canvas->fit(); });
    QAction* grid =
        add(menu, {message("Grid"), {Qt::Key_G, Qt::CTRL | Qt::Key_G}, EditorIcon::Grid}, [] {});
    grid->setCheckable(true);
    grid->setChecked(true);
    connect(grid, &QAction::toggled, canvas, &EditorCanvas::setShowsGrid);
}

void EditorMenus::addHelpMenu()
{
    add(addMenu(msg::kHelpMenu), {words::kKeysHelp, {Qt::Key_F1}}, [this] {
        openOnce(new QMessageBox(
            QMessageBox::NoIcon, translated(words::kKeysHelp),
            translated(message(
                "The left button draws and the right button erases. Shift and a click joins up to "
                "the last "
                "stroke. Ctrl and the wheel zooms; the middle button, or Space and a drag, pans."))
                + "\n\n" + translated(words::kKeyboardGuide),
            QMessageBox::Ok, &m_window));
    });
}

} // namespace snake::qt
