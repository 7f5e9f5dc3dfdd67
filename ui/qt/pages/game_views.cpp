#include "ui/qt/pages/game_views.h"

#include "core/text/messages/desktop.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "ui/qt/common/choice_box.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/play/game_controller.h"
#include "ui/qt/theme/appearance.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QStyle>

namespace snake::qt {
namespace {

namespace words = msg::desktop;

constexpr int kIconSide = 18;

/// Goes straight to where it is clicked, as a video player's does.
class SeekSlider : public QSlider {
public:
    SeekSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(),
                                                 event->pos().x() - handle / 2, width() - handle));
        QSlider::mousePressEvent(event);
    }
};

void dress(QPushButton* button, Icon icon, const Text& name)
{
    QPixmap picture(QSize(kIconSide, kIconSide) * 4); // Enough for any zoom.
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        paintIcon(painter, icon, picture.rect(), currentTheme().ui.text);
    }
    button->setIcon(picture);
    button->setToolTip(translated(name));
    button->setAccessibleName(translated(name));
}

} // namespace

ReplayBar::ReplayBar(ReplaySession& session, GameController& controller)
    : m_session(session)
    , m_controller(controller)
    , m_play(makeControl([this] { m_session.togglePlay(); }))
    , m_slider(new SeekSlider)
    , m_time(makeLabel())
    , m_speed(new ChoiceBox)
{
    std::vector<Text> speedNames;
    for (auto speed = WatchSpeed::quarter(); speed <= WatchSpeed::sixteenfold();
         speed = speed.faster()) {
        m_speeds.push_back(speed);
        speedNames.push_back(speed.label());
    }
    m_speed->setEntries(std::move(speedNames));
    m_speed->setMinimumContentsLength(4);
    m_speed->setFocusPolicy(Qt::TabFocus);
    nameAccessibly(m_speed, msg::kWatchSpeed);
    connect(m_speed, &QComboBox::activated, this, [this](int index) {
        m_session.setSpeed(m_speeds[static_cast<std::size_t>(index)]);
        m_controller.refresh();
    });
    setUpSlider();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(makeStepButton(Icon::StepBack, words::kStepBack, -1));
    row->addWidget(m_play);
    row->addWidget(makeStepButton(Icon::StepOn, words::kStepOn, 1));
    row->addWidget(m_slider, 1);
    row->addWidget(m_time);
    row->addWidget(m_speed);

    connect(&controller, &GameController::changed, this, &ReplayBar::showSession);
    keepTranslated(this, [this] { showPlayButton(); });
    keepThemed(this, [this] { showPlayButton(); });
    showSession();
    keepZoomed(m_time, [this] {
        m_time->setMinimumWidth(m_time->fontMetrics().horizontalAdvance(m_time->text() + u'0'));
    });
    m_time->setAlignment(Qt::AlignCenter);
}

QPushButton* ReplayBar::makeControl(const std::function<void()>& act)
{
    QPushButton* button = makeButton({});
    button->setFocusPolicy(Qt::TabFocus);
    keepZoomed(button,
               [button] { button->setIconSize(QSize(kIconSide, kIconSide) * zoomOf(button)); });
    connect(button, &QPushButton::clicked, this, [this, act] {
        act();
        m_controller.refresh();
    });
    return button;
}

QPushButton* ReplayBar::makeStepButton(Icon icon, const Text& name, Tick ticks)
{
    QPushButton* button = makeControl([this, ticks] { m_session.stepBy(ticks); });
    button->setAutoRepeat(true);
    keepTranslated(button, [=] { dress(button, icon, name); });
    keepThemed(button, [=] { dress(button, icon, name); });
    return button;
}

void ReplayBar::setUpSlider()
{
    m_slider->setRange(0, static_cast<int>(m_session.lastTick()));
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
    m_slider->setFocusPolicy(Qt::TabFocus);
    nameAccessibly(m_slider, message("Position in the replay"));
    connect(m_slider, &QSlider::valueChanged, this, [this](int tick) {
        m_session.seek(tick);
        m_controller.refresh();
    });
    // Holding the handle holds the replay.
    connect(m_slider, &QSlider::sliderPressed, this,
            [this] { m_controller.pause(PauseReason::Dialog); });
    connect(m_slider, &QSlider::sliderReleased, this,
            [this] { m_controller.resume(PauseReason::Dialog); });
}

void ReplayBar::showSession()
{
    if (!m_slider->isSliderDown()) {
        const QSignalBlocker quiet(m_slider);
        m_slider->setValue(static_cast<int>(m_session.game().ticks()));
    }
    const Game& game = m_session.game();
    const Outcome& end = m_session.recording().outcome;
    m_time->setText(
        translated(game.rules().pace == Pace::Steps
                       ? msg::kOutOf(game.ticks(), end.ticks)
                       : msg::kOutOf(clockText(game.elapsed()), clockText(end.elapsed))));
    m_speed->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_speeds, m_session.speed()) - m_speeds.begin()));
    const bool playing = m_session.phase() == Phase::Running;
    if (std::exchange(m_playing, playing) != playing) {
        showPlayButton();
    }
}

void ReplayBar::showPlayButton()
{
    dress(m_play, m_playing ? Icon::Pause : Icon::Play,
          m_playing ? message("Pause") : words::kReplayPlay);
}

PlayView::PlayView(std::shared_ptr<screens::PlayPage> page) : m_page(std::move(page))
{
    connect(this, &GamePage::requested, this, [this](Request request) { m_page->obey(request); });
    connect(&controller(), &GameController::phaseChanged, this,
            [this] { setResult(m_page->result()); });
}

PlayView::~PlayView()
{
    setSession(nullptr);
}

void PlayView::present()
{
    if (controller().session() != &m_page->session()) {
        setSession(&m_page->session());
    }
    setKeys(m_page->keys());
    setResult(m_page->result());
}

ReplayView::ReplayView(std::shared_ptr<screens::ReplayPage> page)
    : m_page(std::move(page))
    , m_footer(new QWidget)
{
    QLabel* caption = makeLabel(m_page->caption(), Role::Muted);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* buttons = new ButtonBox(QBoxLayout::LeftToRight, Qt::TabFocus);
    auto* column = new QVBoxLayout(m_footer);
    auto* row = new QHBoxLayout;
    column->setContentsMargins({});
    column->addWidget(new ReplayBar(m_page->session(), controller()));
    column->addLayout(row);
    row->addWidget(caption, 1);
    row->addWidget(buttons);
    buttons->present(m_page->buttons());
    addFooter(m_footer);

    setSession(&m_page->session());
    connect(this, &GamePage::requested, this, [this](Request request) { m_page->obey(request); });
}

// The board and the controls refer to the session, which would otherwise go first.
ReplayView::~ReplayView()
{
    setSession(nullptr);
    delete m_footer;
}

} // namespace snake::qt
