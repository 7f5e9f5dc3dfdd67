#include "ui/qt/gallery/gallery_page.h"

#include "core/platform/files.h"
#include "core/play/profile.h"
#include "core/text/messages/common.h"
#include "core/text/messages/gallery.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/map_file_kinds.h"
#include "ui/qt/editor/questions.h"
#include "ui/qt/gallery/gallery_model.h"
#include "ui/qt/gallery/gallery_view.h"

#include <QAction>
#include <QBoxLayout>

#include "core/text/messages/widgets.h"
#include "ui/qt/common/paths.h"
#include <ranges>

namespace snake::qt {
namespace {

namespace fs = std::filesystem;
namespace words = msg::gallery;

constexpr std::size_t kMostWarningsShown = 6;

} // namespace

GalleryPage::GalleryPage(Profile& profile, QWidget* parent)
    : Page(msg::kMaps)
    , m_library(profile.maps())
    , m_model(new GalleryModel(this))
    , m_view(new GalleryView(*m_model))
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
        return
            [this, signal](const MapEntry& entry) { emit(this->*signal)(fromFileName(entry.id)); };
    };
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    body()->addLayout(row);
    m_play = addCommand(row, msg::kPlay, {}, request(&GalleryPage::playRequested));
    setRole(row->itemAt(0)->widget(), Role::PrimaryButton);
    addCommand(row, msg::kWatchAutopilot, Qt::Key_F6, request(&GalleryPage::autopilotRequested));
    row->addStretch();
    m_edit =
        addCommand(row, words::kEdit, Qt::CTRL | Qt::Key_E, request(&GalleryPage::editRequested));
    addCommand(row, words::kDuplicate, Qt::CTRL | Qt::Key_D,
               [this](const MapEntry& entry) { showOutcome(m_library.duplicate(entry.id)); });
    m_rename = addCommand(row, words::kRename, Qt::Key_F2,
                          [this](const MapEntry& entry) { rename(entry); });
    addCommand(row, msg::kExport, {}, [this](const MapEntry& entry) { exportMap(entry); });
    m_delete = addCommand(row, msg::kDelete, Qt::Key_Delete,
                          [this](const MapEntry& entry) { remove(entry); });
}

QAction* GalleryPage::addCommand(QHBoxLayout* row, const Text& name, const QKeySequence& key,
                                 const MapCommand& run)
{
    auto* action = new QAction(this);
    bindText(action, &QAction::setText, name);
    action->setShortcut(key);
    m_view->addAction(action);
    connect(action, &QAction::triggered, this, [this, run] {
        if (const MapEntry* entry = selected()) {
            run(MapEntry(*entry)); // A copy, since the command may read the list again.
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
    m_model->setEntries(m_library.list());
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

void GalleryPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    refresh();
    m_view->setFocus();
}

const MapEntry* GalleryPage::selected() const
{
    return m_model->entryAt(m_view->currentIndex());
}

void GalleryPage::showSelection()
{
    const MapEntry* entry = selected();
    if (entry == nullptr) {
        return;
    }
    const bool isWhole = entry->map.has_value();
    for (QAction* action : m_view->actions()) {
        // The editor can mend some broken maps, and says so of the rest.
        const bool takesBroken = action == m_edit || action == m_delete;
        const bool takesBuiltIn = action != m_rename && action != m_delete;
        action->setEnabled((isWhole || takesBroken) && (!entry->isBuiltIn() || takesBuiltIn));
    }
    m_name->setText(translated(shownName(*entry)));
    m_details->setText(translated(detailsOf(*entry)));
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
    askToOpen(this, words::kImportTitle, readableMapFiles(), [this](const fs::path& file) {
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

void GalleryPage::exportMap(const MapEntry& entry)
{
    askToSave(this, words::kExportTitle, writableMapFiles(), suggestedFileFor(entry.name()),
              [this, id = entry.id](const fs::path& file) {
                  const Result<> exported = m_library.exportFile(id, file);
                  showOutcome(exported ? Result<std::string>(id) : failure(exported.error()));
                  if (exported) {
                      m_details->setText(translated(words::kExported(textOf(file))));
                  }
              });
}

void GalleryPage::rename(const MapEntry& entry)
{
    askForMapName(this, words::kRenameTitle, translated(entry.name()).toStdString(),
                  [this, id = entry.id](const std::string& name) {
                      const Result<> renamed = m_library.rename(id, name);
                      showOutcome(renamed ? Result<std::string>(id) : failure(renamed.error()));
                  });
}

void GalleryPage::remove(const MapEntry& entry)
{
    confirm(this, words::kAskToDelete(shownName(entry)), msg::kDelete, [this, id = entry.id] {
        const Result<> removed = m_library.remove(id);
        showOutcome(removed ? Result<std::string>(id) : failure(removed.error()));
    });
}

} // namespace snake::qt
