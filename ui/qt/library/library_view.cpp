#include "ui/qt/library/library_view.h"

#include "core/screens/pages/pages.h"
#include "core/text/messages/library.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/input/key_mapping.h"
#include "ui/qt/library/card_list_view.h"

#include <QKeyEvent>
#include <QMenu>

namespace snake::qt {

/// The first few commands as buttons, and a button that opens a menu of them all.
class CommandBar : public QWidget {
public:
    CommandBar(std::size_t buttons, Role firstRole) : m_more(makeButton({}))
    {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(6);
        for (std::size_t index = 0; index < buttons; ++index) {
            m_buttons.push_back(makeButton({}, index == 0 ? firstRole : Role::Plain));
            row->addWidget(m_buttons.back(), 1);
            connect(m_buttons.back(), &QPushButton::clicked, this,
                    [this, index] { std::function(m_commands[index].press)(); });
        }
        row->addWidget(m_more);
        connect(m_more, &QPushButton::clicked, this,
                [this] { showMenu(m_more->mapToGlobal(m_more->rect().bottomLeft())); });
    }

    void present(const Text& subject, const std::vector<screens::Button>& commands)
    {
        m_commands = commands;
        for (std::size_t index = 0; index < m_buttons.size(); ++index) {
            m_buttons[index]->setVisible(index < commands.size());
            if (index < commands.size()) {
                m_buttons[index]->setText(translated(commands[index].label));
            }
        }
        m_more->setVisible(commands.size() > m_buttons.size());
        m_more->setText(translated(subject) + u'…');
        m_more->setAccessibleName(translated(subject));
    }

    void showMenu(QPoint global)
    {
        if (m_commands.empty()) {
            return;
        }
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const screens::Button& command : m_commands) {
            menu->addAction(translated(command.label) + u'\t' + translated(labelOf(command.key)),
                            this, command.press);
        }
        menu->popup(global);
        menu->setActiveAction(menu->actions().front());
    }

private:
    std::vector<screens::Button> m_commands;
    std::vector<QPushButton*> m_buttons;
    QPushButton* m_more;
};

namespace {

constexpr int kSidebarWidth = 204;

/// The game's key that does the same as a shortcut that other programs have taught.
std::optional<Key> keyOfShortcut(const QKeyEvent& event)
{
    if ((event.modifiers() & ~Qt::KeypadModifier) != Qt::ControlModifier) {
        return std::nullopt;
    }
    switch (event.key()) {
    case Qt::Key_Z: return screens::kUndoKey;
    case Qt::Key_C: return screens::kShareKey;
    case Qt::Key_Left: return screens::kEarlierKey;
    case Qt::Key_Right: return screens::kLaterKey;
    default: return std::nullopt;
    }
}

} // namespace

LibraryView::LibraryView(std::shared_ptr<screens::LibraryPage> page)
    : Page(msg::library::kLibrary)
    , m_page(std::move(page))
    , m_shelves(new CardListView(Card::Shape::Shelf))
    , m_cards(new CardListView(Card::Shape::Level))
    , m_libraryCommands(new CommandBar(1, Role::Plain))
    , m_shelfCommands(new CommandBar(1, Role::Plain))
    , m_cardCommands(new CommandBar(2, Role::PrimaryButton))
    , m_undo(makeButton(msg::library::kUndo))
    , m_tally(makeLabel(Role::Accent))
    , m_empty(makeParagraph(Role::Muted))
    , m_name(makeLabel(Role::Heading))
    , m_facts(makeParagraph(Role::Muted))
    , m_carried(new QLabel(this))
{
    addToHeader(m_tally);
    addToHeader(m_undo);
    addToHeader(m_shelfCommands);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addLayout(makeSidebar());
    row->addLayout(makeShelf(), 1);
    body()->addLayout(row);
    m_carried->hide();
    m_carried->setAttribute(Qt::WA_TransparentForMouseEvents);

    for (const auto& [view, commands] :
         {std::pair{m_shelves, m_shelfCommands}, std::pair{m_cards, m_cardCommands}}) {
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, this,
                [=](QPoint point) { commands->showMenu(view->viewport()->mapToGlobal(point)); });
        connect(view, &CardListView::painted, this, &LibraryView::painted);
    }
    connect(m_shelves, &CardListView::chosen, this, &Page::focusFirst);
    connect(m_cards, &CardListView::chosen, this, [this] {
        if (const auto& buttons = library().cards.buttons;
            !buttons.empty() && buttons.front().key != Key::Delete) {
            std::function(buttons.front().press)();
        }
    });
    connect(m_cards, &CardListView::dragged, this, &LibraryView::drag);
    connect(m_cards, &CardListView::dropped, this, &LibraryView::drop);
    connect(m_undo, &QPushButton::clicked, this,
            [this] { std::function(library().undo->press)(); });
    m_proving.setInterval(screens::LibraryPage::kPollInterval);
    connect(&m_proving, &QTimer::timeout, this, [this] { m_page->advance(); });
    keepTranslated(this, [this] { showWords(); });
    orderTabs();
}

QLayout* LibraryView::makeSidebar()
{
    nameAccessibly(m_shelves, msg::library::kShelves);
    keepZoomed(m_shelves, [this] { m_shelves->setFixedWidth(zoomed(m_shelves, kSidebarWidth)); });
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(m_libraryCommands);
    column->addWidget(m_shelves, 1);
    return column;
}

QLayout* LibraryView::makeShelf()
{
    m_empty->setAlignment(Qt::AlignCenter);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_facts->setMinimumWidth(1);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_name, 1);
    heading->addWidget(m_cardCommands);
    auto* about = new QVBoxLayout;
    about->setSpacing(2);
    about->addLayout(heading);
    about->addWidget(m_facts);
    m_about = makeCard(about);
    about->setContentsMargins(12, 6, 8, 6);

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(m_cards, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(m_about);
    return column;
}

void LibraryView::present()
{
    const screens::Library& shown = library();
    const bool isFirst = !m_shelf;
    const bool isNewShelf = std::exchange(m_shelf, shown.shelf) != shown.shelf;
    const bool isEmpty = shown.cards.size == 0;
    const QWidget* focus = focusWidget();
    if (isNewShelf || m_name->text() != translated(shown.name)) {
        showRemark({});
    }
    m_cards->setVisible(!isEmpty);
    m_about->setVisible(!isEmpty);
    m_empty->setVisible(isEmpty);
    m_undo->setVisible(shown.undo.has_value());
    m_shelves->present(shown.shelves, isFirst);
    m_cards->present(shown.cards, isNewShelf);
    showWords();
    setFirstFocus(isEmpty ? m_shelves : m_cards);
    if (focus != nullptr && !focus->isVisibleTo(this)) {
        focusFirst();
    }
    if (!m_page->isProving()) {
        m_proving.stop();
    } else if (!m_proving.isActive()) {
        m_proving.start();
    }
}

void LibraryView::showWords()
{
    const screens::Library& shown = library();
    QStringList facts;
    for (const Text& fact : shown.facts) {
        facts += translated(fact);
    }
    setTitle(shown.title.empty() ? msg::library::kLibrary : shown.title);
    setHint(shown.hint);
    m_tally->setText(translated(shown.tally));
    m_empty->setText(translated(shown.whenEmpty));
    m_name->setText(translated(shown.name));
    m_facts->setText(facts.join(u'\n'));
    m_cards->setAccessibleName(translated(shown.title));
    m_cards->setAccessibleDescription(m_facts->text());
    m_libraryCommands->present(message("More"), shown.buttons);
    m_shelfCommands->present(shown.shelves.subject, shown.shelves.buttons);
    m_cardCommands->present(shown.cards.subject, shown.cards.buttons);
}

std::optional<screens::Button> LibraryView::buttonFor(const QKeyEvent& event) const
{
    const std::optional<KeyPress> press = keyPressOf(event);
    const std::optional<Key> key = press ? std::optional(press->key) : keyOfShortcut(event);
    const bool isOnShelf = m_shelves->hasFocus() || m_shelfCommands->isAncestorOf(focusWidget());
    std::vector buttons = isOnShelf ? library().shelves.buttons : library().cards.buttons;
    buttons.insert(buttons.end(), library().buttons.begin(), library().buttons.end());
    if (library().undo) {
        buttons.push_back(*library().undo);
    }
    const auto found = std::ranges::find(buttons, key, &screens::Button::key);
    return found == buttons.end() ? std::nullopt : std::optional(*found);
}

void LibraryView::keyPressEvent(QKeyEvent* event)
{
    if (const std::optional<screens::Button> button = buttonFor(*event)) {
        if (!event->isAutoRepeat()) {
            button->press();
        }
    } else if (event->key() == Qt::Key_Left && m_cards->hasFocus()) {
        m_shelves->setFocus();
    } else if (event->modifiers().testFlag(Qt::ControlModifier) || !moveFocus(*event)) {
        Page::keyPressEvent(event);
    }
}

void LibraryView::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    m_proving.stop();
    m_page->rest();
}

std::function<void()> LibraryView::dropAt(QPoint global) const
{
    if (const std::optional<int> shelf = m_shelves->rowAt(global)) {
        return library().dropOn(*shelf);
    }
    const std::optional<int> row = m_cards->rowAt(global);
    const int last = library().cards.size - (library().lastCardAdds ? 2 : 1);
    if (row && library().moveTo && std::min(*row, last) != library().cards.current) {
        return std::bind_front(library().moveTo, *row);
    }
    return {};
}

void LibraryView::drag(QPoint global)
{
    if (m_carried->isHidden()) {
        const QPixmap card = m_cards->viewport()->grab(m_cards->selectedRect());
        m_carried->setPixmap(
            card.scaled(card.size() * 0.6, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        m_carried->adjustSize();
        m_carried->show();
        m_carried->raise();
    }
    m_carried->move(mapFromGlobal(global) + QPoint(8, 8));
    for (CardListView* view : {m_shelves, m_cards}) {
        view->scrollTowards(global);
        view->setTarget(dropAt(global) ? view->rowAt(global) : std::nullopt);
    }
}

void LibraryView::drop(std::optional<QPoint> global)
{
    m_carried->hide();
    m_shelves->setTarget({});
    m_cards->setTarget({});
    if (const std::function<void()> command = global ? dropAt(*global) : nullptr) {
        command();
    }
}

} // namespace snake::qt
