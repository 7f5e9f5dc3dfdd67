#include "ui/qt/common/page.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>

#include <limits>

namespace snake::qt {
namespace {

void listControls(const QLayout& layout, QWidgetList& controls)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        QWidget* widget = item->widget();
        if (const auto* area = qobject_cast<QScrollArea*>(widget)) {
            widget = area->widget();
        }
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            controls << widget;
        } else if (const QLayout* inner = widget != nullptr ? widget->layout() : item->layout()) {
            listControls(*inner, controls);
        }
    }
}

} // namespace
namespace {

constexpr int kWidestBody = 1040;

QPoint directionOf(int key)
{
    switch (key) {
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    default: return {};
    }
}

QRect placeOf(const QWidget& widget)
{
    return {widget.mapToGlobal(QPoint()), widget.size()};
}

/// How far `to` is from `from` going `direction`, with straying sideways counted heavily. Nothing
/// if it does not lie that way.
std::optional<int> distance(QRect from, QRect to, QPoint direction)
{
    if (direction.x() == 0) {
        from = {from.topLeft().transposed(), from.size().transposed()};
        to = {to.topLeft().transposed(), to.size().transposed()};
        direction = direction.transposed();
    }
    const int ahead = direction.x() > 0 ? to.left() - from.right() : from.left() - to.right();
    const int aside = std::max({0, to.top() - from.bottom(), from.top() - to.bottom()});
    if (ahead < 0) {
        return std::nullopt;
    }
    return 16 * ahead + 64 * aside + std::abs(to.top() - from.top());
}

} // namespace

Page::Page(Text title)
    : m_body(new QVBoxLayout)
    , m_header(new QHBoxLayout)
    , m_headerRow(new QWidget)
    , m_titleLabel(makeLabel(Role::Title))
    , m_footLabel(makeParagraph())
    , m_title(std::move(title))
{
    QPushButton* back = makeButton(msg::kBack);
    connect(back, &QPushButton::clicked, this, &Page::backRequested);
    m_header->setContentsMargins({});
    m_header->setSpacing(16);
    m_header->addWidget(back);
    m_header->addWidget(m_titleLabel, 1);
    m_titleLabel->setSizePolicy(QSizePolicy::Ignored,
                                QSizePolicy::Preferred); // It may be a pack's name.
    m_headerRow->setLayout(m_header);
    m_footLabel->setAlignment(Qt::AlignCenter);
    m_footLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_body->setSpacing(12);

    auto* column = new QWidget;
    auto* parts = new QVBoxLayout(column);
    keepZoomed(column, [column] { column->setMaximumWidth(zoomed(column, kWidestBody)); });
    parts->setContentsMargins(24, 14, 24, 14);
    parts->setSpacing(12);
    parts->addWidget(m_headerRow);
    parts->addLayout(m_body, 1);
    parts->addWidget(m_footLabel);
    auto* centred = new QHBoxLayout(this);
    centred->setContentsMargins({});
    centred->addWidget(column);
    keepTranslated(this, [this] { showWords(); });
}

void Page::showRemark(const Text& remark)
{
    m_remark = remark;
    showWords();
}

void Page::setTitle(const Text& title)
{
    m_title = title;
    showWords();
}

void Page::setHint(const Text& hint)
{
    m_hint = hint;
    showWords();
}

void Page::showWords()
{
    setAccessibleName(translated(m_title.empty() ? msg::kSnake : m_title));
    m_titleLabel->setText(translated(m_title));
    m_headerRow->setHidden(m_title.empty());
    setRole(m_footLabel, m_remark.empty() ? Role::Muted : Role::Accent);
    m_footLabel->setText(translated(m_remark.empty() ? m_hint.value_or(Text()) : m_remark));
    m_footLabel->setHidden(m_remark.empty() && !m_hint);
}

void Page::focusFirst()
{
    if (m_firstFocus && m_firstFocus->isEnabled() && m_firstFocus->isVisibleTo(this)) {
        m_firstFocus->setFocus();
    } else {
        setFocus();
        focusNextChild();
    }
}

void Page::addToHeader(QWidget* widget)
{
    m_header->addWidget(widget);
}

void Page::addToFooter(QWidget* widget)
{
    auto* parts = static_cast<QBoxLayout*>(m_footLabel->parentWidget()->layout());
    parts->insertWidget(parts->indexOf(m_footLabel), widget, 0, Qt::AlignLeft);
}

void Page::orderTabs()
{
    QWidgetList controls;
    listControls(*layout(), controls);
    for (qsizetype next = 1; next < controls.size(); ++next) {
        setTabOrder(controls[next - 1], controls[next]);
    }
}

// Buttons take the arrow keys themselves, to follow the tab order, so they are filtered first.
bool Page::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* button = qobject_cast<QAbstractButton*>(watched);
    const QPoint direction = directionOf(static_cast<QKeyEvent*>(event)->key());
    if (button == nullptr || direction.isNull() || !isAncestorOf(button)) {
        return false;
    }
    moveFocus(*button, direction);
    return true;
}

void Page::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat()) {
        emit backRequested();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Page::showEvent(QShowEvent* /*event*/)
{
    QApplication::instance()->installEventFilter(this);
}

void Page::hideEvent(QHideEvent* /*event*/)
{
    QApplication::instance()->removeEventFilter(this);
    showRemark({});
}

bool Page::moveFocus(const QKeyEvent& key)
{
    const QPoint direction = directionOf(key.key());
    if (!direction.isNull() && focusWidget() != nullptr) {
        moveFocus(*focusWidget(), direction);
    }
    return !direction.isNull();
}

void Page::moveFocus(const QWidget& from, QPoint direction)
{
    QWidget* nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (QWidget* widget : findChildren<QWidget*>()) {
        const bool takesFocus = (widget->focusPolicy() & Qt::TabFocus) != 0
                                && widget->focusProxy() == nullptr && widget->isVisible()
                                && widget->isEnabled() && widget->window() == window();
        const auto away = distance(placeOf(from), placeOf(*widget), direction);
        if (takesFocus && away && *away < least) {
            least = *away;
            nearest = widget;
        }
    }
    if (nearest == nullptr) {
        return;
    }
    nearest->setFocus(Qt::TabFocusReason);
    for (QScrollArea* area : findChildren<QScrollArea*>()) {
        area->ensureWidgetVisible(nearest);
    }
}

} // namespace snake::qt
