#include "ui/qt/gallery/gallery_page.h"

#include "core/platform/files.h"
#include "core/play/profile.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/gallery.h"
#include "core/text/messages/widgets.h"
#include "ui/qt/common/map_prompts.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/gallery/gallery_model.h"
#include "ui/qt/gallery/gallery_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>

#include <ranges>

namespace snake::qt {
namespace {

namespace fs = std::filesystem;
namespace words = msg::gallery;

constexpr std::size_t kMostWarningsShown = 6;

constexpr QKeyCombination kEditKey(Qt::ControlModifier, Qt::Key_E);

bool isEditKey(const QEvent& event)
{
    const auto* key = dynamic_cast<const QKeyEvent*>(&event);
    return key != nullptr && key->keyCombination() == kEditKey;
}

} // namespace

GalleryPage::GalleryPage(Profile& profile, QWidget* parent)
    : Page(msg::kMaps)
    , m_library(profile.maps())
    , m_model(new GalleryModel(m_library, this))
    , m_view(new GalleryView(*m_model))
    , m_folderError(makeParagraph(Role::Error))
    , m_name(makeLabel(Role::Heading))
    , m_details(makeParagraph(Role::Muted))
{
    setParent(parent);
    QPushButton* bringIn = makeButton(msg::kImport);
    QPushButton* create = makeButton(words::kNewMap);
    connect(bringIn, &QPushButton::clicked, this, &GalleryPage::importMap);
    connect(create, &QPushButton::clicked, this, &GalleryPage::newMapRequested);
    addToHeader(bringIn);
    addToHeader(create);

    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_details->setMinimumWidth(1);
    auto* about = new QVBoxLayout;
    about->setSpacing(2);
    about->addWidget(m_name);
    about->addWidget(m_details);
    body()->addWidget(m_folderError);
    body()->addWidget(m_view, 1);
    body()->addLayout(about);
    addCommands();

    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_view, &GalleryView::chosen, m_play, &QAction::trigger);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &GalleryPage::showSelection);
    keepTranslated(this, [this] { showSelection(); });
    setFocusProxy(m_view);
}

void GalleryPage::addCommands()
{
    const auto request = [this](void (GalleryPage::*signal)(const QString&)) {
        return [this, signal](const MapSummary& entry) {
            emit(this->*signal)(fromFileName(entry.id));
        };
    };
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    body()->addLayout(row);
    m_play = addCommand(row, msg::kPlay, {}, request(&GalleryPage::playRequested));
    setRole(row->itemAt(0)->widget(), Role::PrimaryButton);
    addCommand(row, msg::kWatchAutopilot, Qt::Key_F6, request(&GalleryPage::autopilotRequested));
    row->addStretch();
    m_edit = addCommand(row, words::kEdit, {}, request(&GalleryPage::editRequested));
    keepTranslated(this, [this] {
        m_edit->setText(translated(words::kEdit) + u'\t'
                        + QKeySequence(kEditKey).toString(QKeySequence::NativeText));
    });
    addCommand(row, words::kDuplicate, Qt::CTRL | Qt::Key_D,
               [this](const MapSummary& entry) { showOutcome(m_library.duplicate(entry.id)); });
    m_rename = addCommand(row, words::kRename, Qt::Key_F2,
                          [this](const MapSummary& entry) { rename(entry); });
    addCommand(row, msg::kExport, {}, [this](const MapSummary& entry) { exportMap(entry); });
    m_delete = addCommand(row, msg::kDelete, Qt::Key_Delete,
                          [this](const MapSummary& entry) { remove(entry); });
}

QAction* GalleryPage::addCommand(QHBoxLayout* row, const Text& name, const QKeySequence& key,
                                 const MapCommand& run)
{
    auto* action = new QAction(this);
    bindText(action, &QAction::setText, name);
    action->setShortcut(key);
    m_view->addAction(action);
    connect(action, &QAction::triggered, this, [this, run] {
        if (const MapSummary* entry = selected()) {
            run(MapSummary(*entry)); // A copy, since the command may read the list again.
        }
    });

    QPushButton* button = makeButton(name);
    row->addWidget(button);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return action;
}

void GalleryPage::refresh()
{
    const std::string id = selected() != nullptr ? selected()->id : std::string();
    const int row = std::max(0, m_view->currentIndex().row());
    m_model->reload();
    const QModelIndex same = m_model->indexOf(id);
    m_view->setCurrentIndex(
        same.isValid() ? same : m_model->index(std::min(row, m_model->rowCount({}) - 1)));
}

void GalleryPage::select(const QString& map)
{
    if (m_model->rowCount({}) == 0) {
        refresh();
    }
    if (const QModelIndex index = m_model->indexOf(toFileName(map)); index.isValid()) {
        m_view->setCurrentIndex(index);
    }
}

bool GalleryPage::event(QEvent* event)
{
    // The window has this shortcut too, for an empty editor. Qt fires neither of two that clash.
    if (event->type() == QEvent::ShortcutOverride && isEditKey(*event)) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && isEditKey(*event)) {
        event->accept();
        m_edit->trigger();
        return true;
    }
    return Page::event(event);
}

void GalleryPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    refresh();
    m_model->setReading(true);
    m_view->setFocus();
}

void GalleryPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    m_model->setReading(false);
}

const MapSummary* GalleryPage::selected() const
{
    return m_model->entryAt(m_view->currentIndex());
}

void GalleryPage::showSelection()
{
    const MapSummary* entry = selected();
    if (entry == nullptr) {
        return;
    }
    m_folderError->setText(translated(m_model->error().value_or(Text())));
    m_folderError->setVisible(m_model->error().has_value());

    m_model->load(m_view->currentIndex());
    const bool isWhole = !entry->error;
    for (QAction* action : m_view->actions()) {
        // The editor can mend some broken maps, and says so of the rest.
        const bool takesBroken = action == m_edit || action == m_delete;
        const bool takesBuiltIn = action != m_rename && action != m_delete;
        action->setEnabled((isWhole || takesBroken) && (!entry->isBuiltIn() || takesBuiltIn));
    }
    m_name->setText(translated(shownName(*entry)));
    m_details->setText(translated(m_model->detailsAt(m_view->currentIndex())));
    setRole(m_details, isWhole ? Role::Muted : Role::Error);
}

void GalleryPage::showOutcome(const Result<std::string>& id)
{
    refresh();
    m_view->setFocus();
    if (id) {
        select(fromFileName(*id));
    } else {
        warn(this, id.error());
    }
}

void GalleryPage::importMap()
{
    askToOpenMap(this, words::kImportTitle, m_library.folder(), [this](const fs::path& file) {
        const Result<MapLibrary::Import> imported = m_library.importFile(file);
        showOutcome(imported ? Result<std::string>(imported->id) : failure(imported.error()));
        if (!imported || imported->warnings.empty()) {
            return;
        }
        Text notes = words::kImportedWithWarnings;
        for (const MapNote& note : imported->warnings | std::views::take(kMostWarningsShown)) {
            notes = words::kThenLine(notes, note.located());
        }
        warn(this, notes);
    });
}

void GalleryPage::exportMap(const MapSummary& entry)
{
    askToSaveMap(this, words::kExportTitle, m_library.folder(), fileNameFor(entry.name),
                 [this, id = entry.id](const fs::path& file) {
                     const Result<> exported = m_library.exportFile(id, file);
                     showOutcome(exported ? Result<std::string>(id) : failure(exported.error()));
                     if (exported) {
                         m_details->setText(translated(words::kExported(textOf(file))));
                     }
                 });
}

void GalleryPage::rename(const MapSummary& entry)
{
    const std::string shown = translated(entry.name).toStdString();
    askForMapName(this, words::kRenameTitle, shown, [this, entry, shown](const std::string& name) {
        if (name == shown) {
            return;
        }
        if (const Result<Map> map = m_library.find(entry.id)) {
            saveRenamed(entry, m_library.withName(*map, name, Translation::instance().language()));
        } else {
            showOutcome(failure(map.error()));
        }
    });
}

void GalleryPage::saveRenamed(const MapSummary& entry, const Map& map)
{
    const auto replace = [this, id = entry.id, map] {
        const Result<> replaced = m_library.replace(id, map);
        showOutcome(replaced ? Result<std::string>(id) : failure(replaced.error()));
    };
    if (losesTextIfSaved(entry.file)) {
        askToReplaceMap(
            this, msg::editor::kRewriteLosesText(textOf(entry.file.filename())),
            [this, map] { showOutcome(m_library.add(map)); }, replace);
    } else {
        replace();
    }
}

void GalleryPage::remove(const MapSummary& entry)
{
    confirm(this, words::kAskToDelete(shownName(entry)), msg::kDelete, [this, id = entry.id] {
        const Result<> removed = m_library.remove(id);
        showOutcome(removed ? Result<std::string>(id) : failure(removed.error()));
    });
}

} // namespace snake::qt
