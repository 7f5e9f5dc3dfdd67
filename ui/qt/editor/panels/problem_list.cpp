#include "ui/qt/editor/panels/problem_list.h"

#include "core/editor/playtest.h"
#include "core/text/messages/editor.h"
#include "core/text/names.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/theme/appearance.h"

#include <QPainter>

namespace snake::qt {
namespace {

namespace words = msg::editor;

Mark markOf(const MapProblem& problem)
{
    if (problem.kind == MapProblem::Kind::UnreachableFloor) {
        return Mark::Unreachable;
    }
    return problem.isFatal() ? Mark::Error : Mark::Warning;
}

QIcon legendFor(Mark mark, qreal pixelRatio)
{
    if (mark == Mark::None) {
        return {};
    }
    QPixmap picture(QSize(16, 16) * pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintMark(painter, picture.rect(), mark);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

ProblemList::ProblemList(const EditorDocument& document, QWidget* parent)
    : QListWidget(parent)
    , m_document(document)
{
    nameAccessibly(this, words::kChecks);
    setWordWrap(true);
    setSpacing(3);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({16, 16});

    const auto chooseItem = [this](const QListWidgetItem* item) { choose(row(item)); };
    connect(this, &QListWidget::itemClicked, this, chooseItem);
    connect(this, &QListWidget::itemActivated, this, chooseItem);
    connect(&document, &EditorDocument::changed, this, &ProblemList::refresh);
    m_lines = currentLines();
    keepTranslated(this, [this] { showLines(); });
    keepThemed(this, [this] { showLines(); });
}

void ProblemList::setFindings(Findings findings)
{
    m_findings = std::move(findings);
    refresh();
}

void ProblemList::chooseNext()
{
    for (int ahead = 1; ahead <= count(); ++ahead) {
        const int next = (m_chosen + ahead) % count();
        if (m_lines[static_cast<std::size_t>(next)].cell) {
            setCurrentRow(next);
            choose(next);
            return;
        }
    }
}

void ProblemList::choose(int row)
{
    m_chosen = row;
    if (const auto cell = m_lines.at(static_cast<std::size_t>(row)).cell) {
        emit chosen(*cell);
    }
}

std::vector<ProblemList::Line> ProblemList::currentLines() const
{
    const MapReport& report = m_document.report();
    std::vector<Line> lines;
    lines.reserve(report.problems.size());
    for (const MapProblem& problem : report.problems) {
        lines.push_back({descriptionOf(problem), markOf(problem), problem.cell});
    }
    for (const Text& problem : editor::levelProblems(m_document.map(), report.starts)) {
        lines.push_back({problem, Mark::Warning});
    }
    if (const std::size_t cells = report.deadEnds.size(); cells > 0) {
        lines.push_back({plural("One cell is a dead end.", "%1 cells are dead ends.")(cells),
                         Mark::DeadEnd, report.deadEnds.front()});
    }
    if (const std::size_t pieces = m_findings.unused.size(); pieces > 0) {
        lines.push_back({plural("The shortest route does not use the marked piece.",
                                "The shortest route does not use the %1 marked pieces.")(pieces),
                         Mark::Unused, m_findings.unused.front()});
    }
    if (!m_findings.warning.empty()) {
        lines.push_back({m_findings.warning, Mark::Warning});
    }
    for (const Text& detail : m_findings.details) {
        lines.push_back({detail});
    }
    if (const std::size_t cells = m_findings.faults.size(); cells > 0) {
        lines.push_back({plural("The test shaded the cell at fault.",
                                "The test shaded the %1 cells at fault.")(cells),
                         Mark::Fault, m_findings.faults.front()});
    }
    for (const auto [cell, deaths] : m_findings.worstDeaths()) {
        lines.push_back({plural("The slow player died once at %2, %3.",
                                "The slow player died %1 times at %2, %3.")(deaths, cell.x, cell.y),
                         Mark::Death, cell});
    }
    if (lines.empty()) {
        lines.push_back({message("No problems found.")});
    }
    return lines;
}

void ProblemList::refresh()
{
    if (std::vector<Line> lines = currentLines(); lines != m_lines) {
        m_lines = std::move(lines);
        m_chosen = -1;
        showLines();
    }
}

void ProblemList::showLines()
{
    clear();
    for (const Line& line : m_lines) {
        addItem(
            new QListWidgetItem(legendFor(line.mark, devicePixelRatioF()), translated(line.text)));
    }
}

} // namespace snake::qt
