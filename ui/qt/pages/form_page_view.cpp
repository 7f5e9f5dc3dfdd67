#include "ui/qt/pages/form_page_view.h"

#include "core/profile/scores/table_id.h"
#include "core/text/messages/common.h"
#include "ui/qt/board/sprites/pixels.h"
#include "ui/qt/board/view/illustration_view.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/input/key_mapping.h"
#include "ui/qt/pages/calendar_view.h"
#include "ui/qt/pages/shelf_view.h"
#include "ui/qt/settings/form_view.h"
#include "ui/qt/theme/appearance.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace snake::qt {

MapPreview::MapPreview()
{
    setMinimumSize(200, 80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    nameAccessibly(this, message("Preview of the map"));
    keepThemed(this, [this] { m_picture = {}; });
}

void MapPreview::setMap(std::optional<Map> map, std::optional<GameSetup> opening)
{
    if (map != m_map || opening != m_opening) {
        m_opening = std::move(opening);
        m_map = std::move(map);
        m_picture = {};
        update();
    }
}

void MapPreview::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_map) {
        return;
    }
    const QSize cells(m_map->size().width, m_map->size().height);
    const QSize room = size() * devicePixelRatioF();
    const int side = std::min(room.width() / cells.width(), room.height() / cells.height());
    if (m_opening && side >= kDotsPerCell) {
        const QSize shown = cells * (currentTheme().isPixelArt ? side - side % kDotsPerCell : side);
        if (m_picture.size() != shown) {
            m_picture = QPixmap::fromImage(
                pictureOf(Game(*m_opening), {QPoint(), cells}, shown.width() / cells.width()));
        }
        const QSize margin = (room - shown) / 2;
        QPainter painter(this);
        paintFramed(painter, {margin.width(), margin.height()}, m_picture.toImage());
        return;
    }
    if (m_picture.deviceIndependentSize().toSize() != size()) {
        m_picture = mapThumbnail(*m_map, size(), devicePixelRatioF());
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

FormPageView::FormPageView(std::shared_ptr<screens::FormPage> page)
    : m_page(std::move(page))
    , m_intro(makeParagraph(Role::Muted))
    , m_facts(makeParagraph())
    , m_form(new FormView)
    , m_buttons(new ButtonBox(QBoxLayout::TopToBottom))
    , m_links(new ButtonBox)
    , m_problem(makeParagraph(Role::Error))
    , m_start(makeMainButton(msg::kStart))
    , m_preview(new MapPreview)
    , m_caption(makeParagraph(Role::Accent))
    , m_seats(makeParagraph())
{
    layOut(m_page->place());
    addToHeader(m_links);
    setFirstFocus(m_start);
    connect(m_start, &QPushButton::clicked, this,
            [this] { std::function(m_page->description().start)(); });
    m_expiry.setSingleShot(true);
    m_expiry.setTimerType(Qt::PreciseTimer); // A coarse one may be an hour late in a day.
    connect(&m_expiry, &QTimer::timeout, this, [this] {
        if (const std::optional<screens::Expiry> expiry = m_page->description().expiry) {
            expiry->renew();
        }
    });
    keepTranslated(this, [this] { showWords(); });
}

void FormPageView::layOut(screens::Place place)
{
    const bool hasShelves = place == screens::Place::NewGame;
    auto* choices = new QVBoxLayout;
    choices->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_intro, m_facts, m_form, m_buttons}) {
        choices->addWidget(part);
    }
    choices->addStretch();
    auto* left = new QVBoxLayout;
    left->addWidget(makeScrolling(choices), 1);
    QFrame* card = makeCard(left);
    keepZoomed(card, [card] { card->setFixedWidth(25 * card->fontMetrics().height()); });
    auto* seats = new QVBoxLayout;
    seats->addWidget(m_seats);
    seats->addWidget(makeParagraph(
        message("To join, press a button on your gamepad or one of your keys."), Role::Muted));
    m_seatsCard = makeCard(seats);
    auto* right = new QVBoxLayout;
    right->addWidget(m_preview, 1);
    right->addWidget(m_caption);
    m_caption->setAlignment(Qt::AlignCenter);
    right->addWidget(m_seatsCard);
    if (place == screens::Place::Daily) {
        setRole(m_facts, Role::Heading);
        m_facts->setAlignment(Qt::AlignCenter);
        m_intro->setAlignment(Qt::AlignCenter);
        m_prizes = new PrizeRow;
        m_calendar = new CalendarView;
        choices->insertWidget(choices->indexOf(m_form), m_prizes, 1);
        choices->removeWidget(m_intro);
        choices->addWidget(m_intro);
        right->addWidget(m_calendar, 1);
    }
    (hasShelves ? right : left)->addWidget(m_problem);
    (hasShelves ? right : left)->addWidget(m_start);

    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(card);
    if (hasShelves) {
        card->hide();
        m_shelves = new ShelfView;
        connect(m_shelves, &ShelfView::pointedAt, this, &FormPageView::setHint);
        row->addWidget(m_shelves, 5);
    }
    row->addLayout(right, 3);
    body()->addLayout(row, 1);
}

void FormPageView::present()
{
    const screens::FormSheet& sheet = m_page->description();
    setTitle(sheet.title);
    if (m_shelves != nullptr) {
        if (m_intro->text().isEmpty()) { // From then on, the hint follows the player.
            setHint(sheet.intro);
        }
        m_shelves->present(sheet.shelves);
    }
    m_form->present(sheet.form);
    m_buttons->present(sheet.buttons);
    m_links->present(sheet.links);
    m_start->setEnabled(sheet.problem.empty());
    m_preview->setMap(sheet.picture, sheet.opening);
    if (sheet.expiry) {
        m_expiry.start(sheet.expiry->timeLeft());
    }
    showWords();
    orderTabs();
}

bool FormPageView::join(const Gamepad& gamepad)
{
    const std::optional<screens::Joining> joining = m_page->description().joining;
    return joining && joining->withGamepad(gamepad);
}

// A gamepad moves the focus with arrow keys too, but those are not spontaneous.
bool FormPageView::eventFilter(QObject* watched, QEvent* event)
{
    const bool joins = event->type() == QEvent::KeyPress && event->spontaneous()
                       && watched == focusWidget()
                       && joinWithKey(*focusWidget(), *static_cast<QKeyEvent*>(event));
    return joins || Page::eventFilter(watched, event);
}

bool FormPageView::joinWithKey(const QWidget& focus, const QKeyEvent& event)
{
    // A name needs every key, and a number or a list all but the letters.
    const bool isLetter = event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
    const bool isFree =
        focus.inherits("QAbstractButton") || (isLetter && !focus.inherits("QLineEdit"));
    const std::optional<KeyPress> press = keyPressOf(event);
    const std::optional<screens::Joining> joining = m_page->description().joining;
    return isFree && press && joining && joining->withKey(press->key);
}

void FormPageView::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && !event->isAutoRepeat()) {
        m_start->click();
    } else {
        Page::keyPressEvent(event);
    }
}

void FormPageView::showWords()
{
    const screens::FormSheet& sheet = m_page->description();
    QStringList facts;
    for (const Text& fact : sheet.facts) {
        facts << translated(fact);
    }
    QStringList seats;
    for (const Text& seat : sheet.joining ? sheet.joining->seats : std::vector<Text>()) {
        seats << translated(seat);
    }
    m_caption->setText(translated(sheet.opening ? titleOf(sheet.opening.value()) : Text()));
    m_caption->setHidden(!sheet.opening || sheet.calendar);
    if (sheet.calendar && m_calendar != nullptr) {
        m_prizes->present(*sheet.calendar);
        m_calendar->present(*sheet.calendar);
    }
    m_seats->setText(seats.join('\n'));
    m_seatsCard->setHidden(seats.isEmpty());
    m_intro->setText(translated(sheet.intro));
    m_start->setText(translated(sheet.startLabel.empty() ? msg::kStart : sheet.startLabel));
    m_facts->setText(facts.join(sheet.calendar ? "\n" : "\n\n"));
    m_facts->setHidden(facts.isEmpty());
    m_problem->setText(translated(sheet.problem));
    m_problem->setHidden(sheet.problem.empty());
}

} // namespace snake::qt
