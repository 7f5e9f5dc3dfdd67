#include "ui/qt/packs/pack_editor_page.h"

#include "core/profile/profile.h"
#include "core/screens/pages/sharing.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/gallery.h"
#include "core/text/messages/packs.h"
#include "ui/qt/common/dialogs.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/packs/level_order_view.h"
#include "ui/qt/packs/map_picker.h"
#include "ui/qt/packs/pack_model.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QPointer>

namespace snake::qt {

namespace {

constexpr Message kAddMaps = message("Add maps…");
constexpr Message kNewLevel = message("Draw a level");
constexpr Message kProveAll = message("Prove all");

} // namespace

PackEditorPage::PackEditorPage(Profile& profile, PackDraft draft)
    : Page(message("Pack editor"))
    , m_profile(profile)
    , m_dialogs(this, profile.maps().folder())
    , m_model(new PackModel(std::move(draft), this))
    , m_view(new LevelOrderView(*m_model))
    , m_name(new QLineEdit)
    , m_author(new QLineEdit)
    , m_summary(makeLabel(Role::Muted))
    , m_prove(makeButton(kProveAll))
    , m_levelName(makeLabel(Role::Heading))
    , m_details(makeLabel(Role::Muted))
{
    QPushButton* draw = makeButton(kNewLevel);
    QPushButton* add = makeButton(kAddMaps);
    connect(draw, &QPushButton::clicked, this, [this] { editLevel(m_model->draft().size()); });
    connect(add, &QPushButton::clicked, this, &PackEditorPage::pickMaps);
    addToHeader(draw);
    addToHeader(add);

    m_invitation = makeInvitation();
    body()->setSpacing(8);
    body()->addLayout(makeTitleRow());
    body()->addWidget(m_invitation, 1);
    body()->addWidget(m_view, 1);
    QLayout* commands = makeCommandRow();
    body()->addLayout(makeAboutRow());
    body()->addLayout(commands);
    setHint(message("Drag the levels into order. Every change is saved at once."));

    connect(m_view, &LevelOrderView::dropped, this, &PackEditorPage::moveLevel);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                m_row = current.isValid() ? current.row() : m_row;
                m_model->reviewFirst(m_row);
                showState();
            });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] { select(m_row); });
    connect(m_model, &PackModel::reviewed, this, &PackEditorPage::showState);
    connect(m_model, &PackModel::provingEnded, this, &PackEditorPage::showProvingEnd);
    keepTranslated(this, [this] {
        showTitle();
        showState();
    });
    select(0);
    if (m_model->draft().id().empty()) {
        m_name->selectAll();
        setFirstFocus(m_name);
    } else {
        setFirstFocus(m_view);
    }
}

PackEditorPage::~PackEditorPage()
{
    // The program is stopping in the middle of a name, with no one left to tell of a failure.
    if (m_name->isModified() || m_author->isModified()) {
        std::ignore = PackDraft(m_model->draft())
                          .setTitle(m_name->text().toStdString(), m_author->text().toStdString(),
                                    m_dialogs.shownLanguage());
    }
    m_name->blockSignals(true);
    m_author->blockSignals(true);
}

QLayout* PackEditorPage::makeTitleRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    const auto addLine = [&](const Text& label, QLineEdit* field, int stretch) {
        QLabel* caption = makeLabel(label);
        caption->setBuddy(field);
        nameAccessibly(field, label);
        connect(field, &QLineEdit::editingFinished, this, &PackEditorPage::saveTitle);
        row->addWidget(caption);
        row->addWidget(field, stretch);
    };
    addLine(msg::editor::kMapName, m_name, 3);
    addLine(message("Author"), m_author, 2);
    m_name->setMaxLength(40);
    bindText(m_author, &QLineEdit::setPlaceholderText, msg::editor::kOptional);
    row->addSpacing(8);
    row->addWidget(m_summary);
    row->addWidget(m_prove);
    connect(m_prove, &QPushButton::clicked, this,
            [this] { m_model->setProving(!m_model->review().isProving()); });
    return row;
}

QWidget* PackEditorPage::makeInvitation() const
{
    QPushButton* add = makeMainButton(kAddMaps);
    connect(add, &QPushButton::clicked, this, &PackEditorPage::pickMaps);
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch();
    for (QLabel* label :
         {makeParagraph(message("This pack has no levels yet"), Role::Heading),
          makeParagraph(message("Add maps from the gallery, or draw a new level."), Role::Muted)}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(add, 0, Qt::AlignCenter);
    column->addStretch();
    return makeCard(column);
}

QLayout* PackEditorPage::makeAboutRow()
{
    auto* about = new QVBoxLayout;
    about->setSpacing(2);
    about->addWidget(m_levelName);
    about->addWidget(m_details);
    m_levelName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_details->setWordWrap(true);
    m_details->setMinimumWidth(1);

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addLayout(about, 1);
    m_view->addCommand(row, msg::kExport, {}, [this] {
        share([this](const Pack& pack) {
            screens::exportPack(m_dialogs, pack, [this](const Text& news) { showRemark(news); });
        });
    });
    m_view->addCommand(row, msg::packs::kCopyForChat, QKeySequence::Copy, [this] {
        share([this](const Pack& pack) {
            screens::copyForChat(m_dialogs, pack,
                                 [this](const Text& text) { copyToClipboard(text); });
        });
    });
    return row;
}

QLayout* PackEditorPage::makeCommandRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    m_view->addCommand(row, message("Play it through"), Qt::Key_F5, [this] { play(0); });
    setRole(row->itemAt(0)->widget(), Role::PrimaryButton);
    m_view->addCommand(row, message("Play from here"), Qt::SHIFT | Qt::Key_F5,
                       [this] { play(m_row); });
    row->addStretch();
    const QAction* open =
        m_view->addCommand(row, msg::gallery::kEdit, {}, [this] { editLevel(m_row); });
    connect(m_view, &GalleryView::chosen, open, &QAction::trigger);
    m_earlier = m_view->addCommand(row, message("in a pack", "Earlier"), Qt::CTRL | Qt::Key_Left,
                                   [this] { moveLevel(m_row, m_row - 1); });
    m_later = m_view->addCommand(row, message("in a pack", "Later"), Qt::CTRL | Qt::Key_Right,
                                 [this] { moveLevel(m_row, m_row + 1); });
    m_view->addCommand(row, msg::packs::kRemove, Qt::Key_Delete, [this] { removeLevel(); });
    return row;
}

void PackEditorPage::addMaps(const std::vector<Map>& maps)
{
    saveTitle();
    edit([&](PackDraft& draft) { return draft.add(maps); }, m_model->draft().size());
}

void PackEditorPage::refresh()
{
    const int size = m_model->draft().size();
    std::ignore = m_model->edit([](PackDraft& draft) {
        draft.reload();
        return Result<>();
    });
    if (m_model->draft().size() > size) {
        select(size);
    }
    showTitle();
}

void PackEditorPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    m_model->setReviewing(true);
}

void PackEditorPage::hideEvent(QHideEvent* event)
{
    saveTitle();
    if (m_model->review().isProving()) {
        m_model->setProving(false);
    }
    m_model->setReviewing(false);
    Page::hideEvent(event);
}

bool PackEditorPage::edit(const std::function<Result<>(PackDraft&)>& change, int row)
{
    const Result<> saved = m_model->edit(change);
    showRemark({});
    if (saved) {
        select(row);
    } else {
        m_dialogs.warn(saved.error());
    }
    return saved.has_value();
}

bool PackEditorPage::saveTitle()
{
    if (!m_name->isModified() && !m_author->isModified()) {
        return true;
    }
    // First, since a warning takes the focus, which would bring us here again.
    m_name->setModified(false);
    m_author->setModified(false);
    const auto setTitle = [this](PackDraft& draft) {
        return draft.setTitle(m_name->text().toStdString(), m_author->text().toStdString(),
                              m_dialogs.shownLanguage());
    };
    const bool isSaved = edit(setTitle, m_row);
    showTitle();
    return isSaved;
}

void PackEditorPage::pickMaps()
{
    auto* picker = new MapPicker(m_profile, this);
    connect(picker, &QDialog::accepted, this, [this, picker] {
        if (const Result<std::vector<Map>> maps = picker->maps()) {
            addMaps(*maps);
            m_view->setFocus();
        } else {
            m_dialogs.warn(maps.error());
        }
    });
    openOnce(picker);
}

void PackEditorPage::moveLevel(int from, int to)
{
    edit([&](PackDraft& draft) { return draft.move(from, to); }, to);
}

void PackEditorPage::removeLevel()
{
    const Map level = m_model->draft().at(m_row);
    const auto remove = [this, level, row = m_row] {
        // The map editor may have saved while the question waited.
        if (row < m_model->draft().size() && m_model->draft().at(row).tiles == level.tiles) {
            edit([row](PackDraft& draft) { return draft.remove(row); }, row);
        }
    };
    m_dialogs.confirm(
        message("Take “%1” out of the pack?")(m_model->cardAt(m_model->index(m_row)).name),
        msg::packs::kRemove, remove);
}

bool PackEditorPage::ensureSaved()
{
    return saveTitle() && edit([](PackDraft& draft) { return draft.change([](Pack&) {}); }, m_row);
}

void PackEditorPage::play(int firstRow)
{
    if (ensureSaved()) {
        emit playRequested(m_model->draft().id(), firstRow);
    }
}

void PackEditorPage::editLevel(int row)
{
    if (ensureSaved()) {
        emit editRequested(editor::levelOf(m_model->draft(), row));
    }
}

void PackEditorPage::share(const std::function<void(const Pack&)>& send)
{
    if (saveTitle()) {
        // The player may leave this page while the map editor asks.
        emit sharingRequested(m_model->draft().id(), [page = QPointer(this), send] {
            if (page) {
                page->refresh();
                send(page->m_model->draft().pack());
            }
        });
    }
}

void PackEditorPage::select(int row)
{
    m_row = std::max(0, std::min(row, m_model->draft().size() - 1));
    m_view->selectOnly(m_model->index(m_row));
    showState();
}

void PackEditorPage::showTitle()
{
    const PackInfo& info = m_model->draft().pack().info;
    const auto show = [](QLineEdit* field, const QString& text) {
        if (!field->isModified() && field->text() != text) {
            field->setText(text);
        }
    };
    show(m_name, translated(nameOf(info)));
    show(m_author, QString::fromStdString(info.author));
}

void PackEditorPage::showState()
{
    const PackReview& review = m_model->review();
    const QModelIndex current = m_view->currentIndex();
    const int size = m_model->rowCount({});
    m_invitation->setHidden(size > 0);
    m_view->setHidden(size == 0);
    for (QAction* action : m_view->actions()) {
        action->setEnabled(size > 0 && (action != m_earlier || m_row > 0)
                           && (action != m_later || m_row < size - 1));
    }

    m_summary->setText(translated(review.summary()));
    m_prove->setText(translated(review.isProving() ? message("Stop proving") : kProveAll));
    m_prove->setEnabled(review.isProving() || review.unproved() > 0);
    m_levelName->setText(current.isValid() ? translated(m_model->cardAt(current).name) : QString());
    m_details->setText(current.isValid() ? translated(m_model->detailsAt(current)) : QString());
}

void PackEditorPage::showProvingEnd(const Result<>& saved)
{
    const int left = m_model->review().unproved();
    if (!saved) {
        m_dialogs.warn(saved.error());
    } else if (left == 0) {
        showRemark(message("Every level has its solution."));
    } else {
        showRemark(
            plural("%1 level is not proved. Edit it, and pass it yourself with F5.",
                   "%1 levels are not proved. Edit each, and pass it yourself with F5.")(left));
    }
}

} // namespace snake::qt
