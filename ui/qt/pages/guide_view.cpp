#include "ui/qt/pages/guide_view.h"

#include "core/screens/pages/guide.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "core/text/messages/guide.h"
#include "ui/qt/board/view/illustration_view.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/pages/wordmark.h"

#include <QGridLayout>

namespace snake::qt {
namespace {

QGridLayout* makeKeyTable(const std::vector<KeyHint>& keys)
{
    const int rows = static_cast<int>(keys.size() + 1) / 2;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    int index = 0;
    for (const KeyHint& hint : keys) {
        const int column = index / rows * 2;
        grid->addWidget(makeLabel(hint.keys, Role::KeyCap), index % rows, column, Qt::AlignRight);
        grid->addWidget(makeLabel(hint.action), index % rows, column + 1);
        grid->setColumnStretch(column + 1, 1);
        ++index;
    }
    return grid;
}

QGridLayout* makeNameTable(const std::vector<KeyHint>& names)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const KeyHint& entry : names) {
        grid->addWidget(makeLabel(entry.keys, Role::Accent), row, 0, Qt::AlignTop);
        grid->addWidget(makeParagraph(entry.action), row++, 1);
    }
    return grid;
}

QGridLayout* makeFigures(const std::vector<GuideFigure>& figures)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(12);
    for (int index = 0; const GuideFigure& figure : figures) {
        auto* words = new QVBoxLayout;
        words->setSpacing(2);
        QLabel* title = makeLabel(figure.title, Role::Accent);
        QFont bold = title->font();
        bold.setBold(true);
        title->setFont(bold);
        words->addWidget(title);
        words->addWidget(makeParagraph(figure.caption));
        words->addStretch();
        const int column = index % 2 * 2;
        grid->addWidget(new IllustrationView(figure.picture), index / 2, column, Qt::AlignTop);
        grid->addLayout(words, index / 2, column + 1);
        grid->setColumnStretch(column + 1, 1);
        ++index;
    }
    return grid;
}

QFrame* makeSection(const GuideSection& section, Role heading)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(makeLabel(section.heading, heading));
    for (const Text& paragraph : section.paragraphs) {
        column->addWidget(makeParagraph(paragraph));
    }
    if (!section.figures.empty()) {
        column->addLayout(makeFigures(section.figures));
    }
    if (!section.table.empty()) {
        column->addLayout(section.heading == msg::guide::kModesHeading
                              ? makeNameTable(section.table)
                              : makeKeyTable(section.table));
    }
    return makeCard(column);
}

} // namespace

void GuideView::present()
{
    if (!body()->isEmpty()) {
        return;
    }
    const screens::Guide& guide = m_page->description();
    setTitle(guide.title);
    if (guide.title.empty()) {
        QPushButton* go = makeMainButton(msg::desktop::kLetsPlay);
        connect(go, &QPushButton::clicked, this, &GuideView::playRequested);
        body()->addStretch();
        body()->addWidget(new Wordmark, 100);
        body()->addWidget(makeSection(guide.sections.front(), Role::Title));
        body()->addWidget(go, 0, Qt::AlignHCenter);
        body()->addStretch();
        setFirstFocus(go);
        return;
    }
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    for (const GuideSection& section : guide.sections) {
        column->addWidget(makeSection(section, Role::Heading));
    }
    column->addStretch();
    QScrollArea* text = makeScrolling(column);
    text->setFocusPolicy(Qt::StrongFocus);
    nameAccessibly(text, guide.title);
    body()->addWidget(text, 1);
    setFirstFocus(text);
}

} // namespace snake::qt
