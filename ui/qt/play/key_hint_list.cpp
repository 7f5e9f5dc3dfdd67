#include "ui/qt/play/key_hint_list.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/roles.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace snake::qt {
namespace {

constexpr int kLineGap = 5;

QWidget* makeLine(const KeyHint& hint, QWidget* parent)
{
    QWidget* line =
        hint.performs ? withRole(new QPushButton(parent), Role::QuietButton) : new QWidget(parent);
    line->setAccessibleName(translated(hint.action));
    line->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(3);
    row->addWidget(
        withRole(new QLabel(translated(hint.action)), hint.performs ? Role::Plain : Role::Muted),
        1);
    for (const QString& key : translated(hint.keys).split(' ', Qt::SkipEmptyParts)) {
        auto* cap = withRole(new QLabel(key), Role::KeyCap);
        scaleFont(cap, 0.9);
        cap->setAlignment(Qt::AlignCenter);
        row->addWidget(cap);
        cap->setMinimumWidth(std::max(cap->sizeHint().width(), cap->sizeHint().height() + 4));
    }
    return line;
}

} // namespace

KeyHintList::KeyHintList(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    keepTranslated(this, [this] { rebuild(); });
    keepZoomed(this, [this] {
        m_pitch = 1;
        rebuild();
    });
}

void KeyHintList::setHints(std::vector<KeyHint> hints)
{
    // A line that is held down stays, so that rewinding goes on past the end of the game.
    if (hints != m_hints
        && std::ranges::none_of(findChildren<QPushButton*>(), &QPushButton::isDown)) {
        m_hints = std::move(hints);
        rebuild();
    }
}

QSize KeyHintList::sizeHint() const
{
    return {0, m_pitch * static_cast<int>(m_lines.size())};
}

void KeyHintList::resizeEvent(QResizeEvent* /*event*/)
{
    placeLines();
}

void KeyHintList::rebuild()
{
    setAccessibleName(translated(msg::kKeys));
    for (QWidget* line : m_lines) {
        line->hide();
        line->deleteLater(); // Later, since a click on it may be what changed the hints.
    }
    m_lines.clear();
    for (const KeyHint& hint : m_hints) {
        m_lines.push_back(makeLine(hint, this));
        m_pitch = std::max(m_pitch, m_lines.back()->layout()->sizeHint().height() + kLineGap);
        if (auto* button = qobject_cast<QPushButton*>(m_lines.back())) {
            button->setCursor(Qt::PointingHandCursor);
            button->setAutoRepeat(hint.performs == Action::Rewind);
            connect(button, &QPushButton::clicked, this,
                    [this, action = *hint.performs] { emit actionChosen(action); });
        }
    }
    updateGeometry();
    placeLines();
}

void KeyHintList::placeLines()
{
    std::vector<QWidget*> shown = m_lines;
    while (std::ssize(shown) > (height() + kLineGap) / m_pitch) {
        // Pause and the menu have buttons above the board too, and come last.
        const auto plain =
            std::ranges::find_if(shown.rbegin(), shown.rend(), [this](QWidget* line) {
                return line == m_lines.back() || qobject_cast<QPushButton*>(line) == nullptr;
            });
        const auto dropped = plain == shown.rend() ? shown.end() - 1 : plain.base() - 1;
        (*dropped)->hide();
        shown.erase(dropped);
    }
    for (int top = height() - static_cast<int>(shown.size()) * m_pitch; QWidget* line : shown) {
        line->setGeometry(0, top + kLineGap, width(), m_pitch - kLineGap);
        line->show();
        top += m_pitch;
    }
}

} // namespace snake::qt
