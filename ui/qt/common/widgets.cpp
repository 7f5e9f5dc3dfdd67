#include "ui/qt/common/widgets.h"

#include "core/text/messages/desktop.h"
#include "ui/qt/common/translation.h"

#include <QClipboard>
#include <QEvent>
#include <QFormLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QTimer>
#include <QWidget>

#include <utility>

namespace snake::qt {

namespace {

constexpr std::chrono::milliseconds kCopiedFor{2000};

/// Qt's own way, autoDefault, would make whichever button has the focus look like the main one.
class EnterButton : public QPushButton {
public:
    EnterButton() { setAutoDefault(false); }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (!isEnter(*event)) {
            QPushButton::keyPressEvent(event);
        } else if (!event->isAutoRepeat()) {
            click();
        }
    }
};

} // namespace

bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

QLabel* makeLabel(Role role)
{
    auto* label = withRole(new QLabel, role);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* makeLabel(const Text& text, Role role)
{
    QLabel* label = makeLabel(role);
    bindText(label, &QLabel::setText, text);
    return label;
}

QLabel* makeParagraph(Role role)
{
    QLabel* label = makeLabel(role);
    label->setWordWrap(true);
    return label;
}

QLabel* makeParagraph(const Text& text, Role role)
{
    QLabel* label = makeParagraph(role);
    bindText(label, &QLabel::setText, text);
    return label;
}

QFrame* makeCard(QLayout* content)
{
    auto* card = withRole(new QFrame, Role::Card);
    content->setContentsMargins(18, 14, 18, 14);
    card->setLayout(content);
    return card;
}

QScrollArea* makeScrolling(QLayout* content)
{
    auto* inner = new QWidget;
    content->setContentsMargins(0, 0, 6, 0);
    inner->setLayout(content);

    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(inner);
    inner->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QPushButton* makeButton(const Text& text, Role role)
{
    auto* button = withRole(new EnterButton, role);
    bindText<QPushButton>(button, &QPushButton::setText, text);
    return button;
}

QPushButton* makeMainButton(const Text& text)
{
    QPushButton* button = makeButton(text, Role::PrimaryButton);
    scaleFont(button, 1.15);
    keepZoomed(button, [button] { button->setMinimumWidth(zoomed(button, 160)); });
    return button;
}

QPushButton* makeCopyButton(const Text& caption, const std::function<QString()>& text)
{
    QPushButton* button = makeButton(caption);
    QObject::connect(button, &QPushButton::clicked, button, [button, caption, text] {
        QGuiApplication::clipboard()->setText(text());
        button->setMinimumWidth(button->width());
        button->setText(translated(msg::desktop::kCopied));
        QTimer::singleShot(kCopiedFor, button, [=] { button->setText(translated(caption)); });
    });
    return button;
}

void nameAccessibly(QWidget* widget, const Text& name)
{
    bindText(widget, &QWidget::setAccessibleName, name);
}

void addField(QFormLayout* form, const Text& label, QWidget* field)
{
    QLabel* caption = makeLabel(label);
    form->addRow(caption, field);
    caption->setBuddy(field);
    nameAccessibly(field, label);
}

void clearLayout(QLayout* layout)
{
    while (const QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

namespace {

/// No system marks that click. It comes just before the window is activated, or just after.
class ActivatingClickFilter : public QObject {
public:
    explicit ActivatingClickFilter(QWidget* surface) : QObject(surface)
    {
        m_grace.setSingleShot(true);
        m_grace.setInterval(150);
        connect(&m_grace, &QTimer::timeout, this,
                [this, surface] { m_isAway = m_isAway && !surface->isActiveWindow(); });
    }

    bool eventFilter(QObject* /*surface*/, QEvent* event) override
    {
        switch (event->type()) {
        case QEvent::WindowBlocked: m_hasDialog = true; return false;
        case QEvent::WindowDeactivate: m_isAway = !m_hasDialog; return false;
        case QEvent::WindowActivate:
            // On Windows it is active for a moment between one dialog and the next.
            m_hasDialog = m_hasDialog && QGuiApplication::modalWindow() != nullptr;
            // Queued, so that what the window does when it is activated uses none of the time.
            QMetaObject::invokeMethod(&m_grace, qOverload<>(&QTimer::start), Qt::QueuedConnection);
            return false;
        case QEvent::Hide: m_isAway = false; return false;
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
            m_isIgnoring = std::exchange(m_isAway, false);
            return m_isIgnoring;
        case QEvent::MouseButtonRelease: return std::exchange(m_isIgnoring, false);
        default: return false;
        }
    }

private:
    QTimer m_grace;
    bool m_hasDialog = false; ///< Closing one brings the window back with no click on it.
    bool m_isAway = false;
    bool m_isIgnoring = false;
};

} // namespace

void ignoreActivatingClick(QWidget* surface)
{
    surface->installEventFilter(new ActivatingClickFilter(surface));
}

namespace {

/// All are made at once, so that they have their places in the tab order.
constexpr std::size_t kMostButtons = 5;

} // namespace

ButtonBox::ButtonBox(QBoxLayout::Direction direction, Qt::FocusPolicy focusPolicy)
{
    auto* layout = new QBoxLayout(direction, this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (std::size_t index = 0; index < kMostButtons; ++index) {
        QPushButton* button = makeButton({});
        button->setFocusPolicy(focusPolicy);
        connect(button, &QPushButton::clicked, this,
                [this, index] { std::function(m_buttons[index].press)(); });
        layout->addWidget(button);
    }
    keepTranslated(this, [this] { retranslate(); });
}

void ButtonBox::present(std::vector<screens::Button> buttons)
{
    Q_ASSERT(buttons.size() <= kMostButtons);
    m_buttons = std::move(buttons);
    retranslate();
}

void ButtonBox::retranslate()
{
    for (std::size_t index = 0; QPushButton* button : findChildren<QPushButton*>()) {
        button->setText(index < m_buttons.size() ? translated(m_buttons[index].label) : QString());
        button->setHidden(index++ >= m_buttons.size());
    }
    if (m_buttons.empty() || parentWidget() != nullptr) {
        setHidden(m_buttons.empty());
    }
}

} // namespace snake::qt
