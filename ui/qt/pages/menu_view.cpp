#include "ui/qt/pages/menu_view.h"

#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/input/key_mapping.h"
#include "ui/qt/pages/card_button.h"
#include "ui/qt/pages/wordmark.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPainter>
#include <QScrollArea>

#include <algorithm>
#include <utility>

namespace snake::qt {
namespace {

using Style = screens::Section::Style;

constexpr int kTallestTile = 170;
constexpr int kLeadHeight = 76;
constexpr int kLawnCell = 40;

int columnsOf(const screens::Section& section)
{
    return section.style == Style::List ? 1 : static_cast<int>(section.rows.size());
}

CardButton::Shape shapeOf(Style style, const screens::Row& row)
{
    using enum CardButton::Shape;
    if (style == Style::Tiles) {
        return Tile;
    }
    return style == Style::Lead && row.isDefault ? MainRow : Row;
}

} // namespace

MenuView::MenuView(std::shared_ptr<screens::MenuPage> page)
    : m_page(std::move(page))
    , m_buttons(new ButtonBox)
{
    addToFooter(m_buttons);
}

void MenuView::present()
{
    const screens::Menu& menu = m_page->description();
    setTitle(menu.title);
    m_buttons->present(menu.buttons);
    m_rows.clear();
    std::vector<Text> words;
    for (const screens::Section& section : menu.sections) {
        for (const screens::Row& row : section.rows) {
            m_rows.push_back(&row);
            words.insert(words.end(), {row.label, row.detail, row.help});
        }
    }

    const bool keepsPlace = std::exchange(m_generation, menu.generation) == menu.generation;
    const QWidget* focused = focusWidget();
    const QString lastFocused =
        keepsPlace && focused != nullptr ? focused->accessibleName() : QString();
    if (std::exchange(m_wordsShown, words) != words || m_content == nullptr) {
        rebuild();
    } else if (keepsPlace) {
        return;
    }
    placeFocus(lastFocused);
}

/// The home page stands on the board's lawn, which fades out towards the foot.
void MenuView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_page->description().title.empty()) {
        return;
    }
    const Theme& theme = currentTheme();
    const int cell = zoomed(this, kLawnCell);
    QPainter painter(this);
    for (int y = 0; y < height(); y += cell) {
        const double strength = 0.6 * (1 - static_cast<double>(y) / height());
        for (int x = 0; x < width(); x += cell) {
            const QColor floor =
                (x + y) / cell % 2 == 0 ? theme.board.floor : theme.board.otherFloor;
            painter.fillRect(x, y, cell, cell, mixed(theme.ui.window, floor, strength));
        }
    }
}

/// The buttons of the row that has the focus take their keys.
void MenuView::keyPressEvent(QKeyEvent* event)
{
    const auto row =
        static_cast<std::size_t>(std::ranges::find(m_cards, focusWidget()) - m_cards.begin());
    const std::optional<KeyPress> press = keyPressOf(*event);
    if (row < m_cards.size() && press && press->isFresh()
        && std::ranges::count(m_rows[row]->buttons, press->key, &screens::Button::key) > 0) {
        m_rowActedOn = row;
        screens::pressButton(m_rows[row]->buttons, press->key);
    } else {
        Page::keyPressEvent(event);
    }
}

void MenuView::rebuild()
{
    const screens::Menu& menu = m_page->description();
    const bool isHome = menu.title.empty();
    m_cards.clear();
    auto* column = new QVBoxLayout;
    column->setSpacing(isHome ? 8 : 12); // The home page does not scroll.
    if (isHome) {
        column->addStretch();
        column->addWidget(new Wordmark, 100);
    }
    if (const Text& intro = m_rows.empty() ? menu.whenEmpty : menu.intro; !intro.empty()) {
        column->addWidget(makeParagraph(intro, Role::Muted));
    }
    for (const screens::Section& section : menu.sections) {
        column->addLayout(makeSection(section), section.style == Style::Tiles ? 90 : 0);
    }
    column->addStretch();

    setFocus(); // Or Qt would move it on to whatever comes next, when the old rows go.
    clearLayout(body());
    if (isHome) {
        m_content = new QWidget;
        m_content->setLayout(column);
        column->setContentsMargins({});
    } else {
        m_content = makeScrolling(column);
    }
    body()->addWidget(m_content);
    m_content->show();
    orderTabs();
}

QLayout* MenuView::makeSection(const screens::Section& section)
{
    const int columns = columnsOf(section);
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, section.style == Style::Lead && column == 0 ? 5 : 4);
    }
    for (int index = 0; const screens::Row& row : section.rows) {
        grid->addWidget(makeRow(section.style, row, index), index / columns, index % columns);
        for (std::size_t button = 0; section.style == Style::List && button < row.buttons.size();
             ++button) {
            grid->addWidget(makeRowButton(button), index, 1 + static_cast<int>(button));
        }
        ++index;
    }
    return grid;
}

QAbstractButton* MenuView::makeRow(Style style, const screens::Row& row, int place)
{
    QAbstractButton* button = nullptr;
    if (style == Style::Links) {
        button = makeButton(row.label);
        nameAccessibly(button, row.label);
    } else {
        auto* card = new CardButton(shapeOf(style, row), row);
        if (style == Style::Tiles) {
            card->setBadge(static_cast<std::size_t>(place));
        }
        if (style != Style::List) {
            connect(card, &CardButton::pointedAt, this, [this, card, row] {
                setHint(row.help);
                // The pointer may merely lie where the game left it.
                if (card->hasFocus() && !row.isDefault) {
                    showRemark({});
                }
            });
        }
        button = card;
    }
    keepZoomed(button, [button, style] {
        if (style == Style::Lead) {
            button->setFixedHeight(zoomed(button, kLeadHeight));
        } else if (style == Style::Tiles) {
            button->setMaximumHeight(zoomed(button, kTallestTile));
        }
    });
    button->setEnabled(row.choose != nullptr);
    connect(button, &QAbstractButton::clicked, this,
            [this, index = m_cards.size()] { std::function(m_rows[index]->choose)(); });
    return m_cards.emplace_back(button);
}

/// For the row that was made last.
QPushButton* MenuView::makeRowButton(std::size_t button)
{
    const std::size_t row = m_cards.size() - 1;
    QPushButton* widget = makeButton(m_rows[row]->buttons[button].label);
    connect(widget, &QPushButton::clicked, this, [=, this] {
        m_rowActedOn = row;
        std::function(m_rows[row]->buttons[button].press)();
    });
    return widget;
}

void MenuView::placeFocus(const QString& lastFocused)
{
    QAbstractButton* best = nullptr;
    int bestMerit = 0;
    // In a long list, the row that takes the place of one that has gone.
    const std::optional<std::size_t> actedOn = std::exchange(m_rowActedOn, {});
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        const int merit = 8 * int{actedOn && index == std::min(*actedOn, m_cards.size() - 1)}
                          + 4 * int{m_cards[index]->accessibleName() == lastFocused}
                          + 2 * int{m_rows[index]->isDefault} + 1;
        if (m_cards[index]->isEnabled() && merit > bestMerit) {
            best = m_cards[index];
            bestMerit = merit;
        }
    }
    setFirstFocus(best);
    focusFirst();
    if (auto* area = qobject_cast<QScrollArea*>(m_content); area != nullptr && best != nullptr) {
        // Later, once the rows have their places.
        QMetaObject::invokeMethod(
            best, [area, best] { area->ensureWidgetVisible(best); }, Qt::QueuedConnection);
    }
}

} // namespace snake::qt
