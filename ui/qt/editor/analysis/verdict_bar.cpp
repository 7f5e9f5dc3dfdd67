#include "ui/qt/editor/analysis/verdict_bar.h"

#include "core/editor/verdict.h"
#include "core/text/messages/editor.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/analysis/live_analysis.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/theme/icons.h"

#include <QToolButton>

namespace snake::qt {
namespace {

namespace words = msg::editor;

Role roleOf(const Map& map, const Assessment& found)
{
    if (found.seats) {
        return found.seats->oddSeat() ? Role::Warning : Role::Accent;
    }
    if (found.winnable == Winnable::Yes) {
        return Role::Accent;
    }
    if (!isLevel(map)) {
        return Role::Muted; // Few good maps can be filled.
    }
    return found.winnable == Winnable::No ? Role::Error : Role::Warning;
}

} // namespace

VerdictBar::VerdictBar(EditorDocument& document, LiveAnalysis& analysis, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_analysis(analysis)
    , m_headline(makeLabel())
    , m_stars(makeLabel(Role::Muted))
    , m_setStars(makeButton(message("Set stars"), Role::QuietButton))
    , m_searchLonger(makeButton(message("Search longer"), Role::QuietButton))
    , m_details(new QToolButton)
    , m_watch(new QToolButton)
{
    scaleFont(m_headline, 1.15);
    m_details->setCheckable(true);
    m_watch->setIcon(themedIcon("icons/play"));
    nameAccessibly(m_watch, words::kWatchSolution);
    bindText(m_watch, &QWidget::setToolTip, words::kWithKey(words::kWatchSolution, "F7"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 0, 2);
    row->addWidget(m_headline);
    row->addSpacing(6);
    row->addWidget(m_stars);
    row->addStretch();
    for (QWidget* button :
         std::initializer_list<QWidget*>{m_setStars, m_searchLonger, m_details, m_watch}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    m_details->setAutoRaise(true);
    m_watch->setAutoRaise(true);
    // Whatever it says, the canvas below keeps its place.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepZoomed(this, [this] {
        setFixedHeight(zoomed(this, 36));
        m_watch->setIconSize(QSize(18, 18) * zoomOf(this));
    });

    connect(m_setStars, &QPushButton::clicked, this, &VerdictBar::setStars);
    connect(m_searchLonger, &QPushButton::clicked, &analysis, &LiveAnalysis::searchLonger);
    connect(m_details, &QToolButton::clicked, this, &VerdictBar::toggleDetails);
    connect(m_watch, &QToolButton::clicked, this, &VerdictBar::watchRequested);
    connect(&analysis, &LiveAnalysis::changed, this, &VerdictBar::refresh);
    connect(&document, &EditorDocument::checked, this, &VerdictBar::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void VerdictBar::toggleDetails()
{
    showsDetails() = !showsDetails();
    refresh();
}

bool& VerdictBar::showsDetails()
{
    return isPuzzle(m_document.map()) ? m_showsRoute : m_showsDetails;
}

Findings VerdictBar::findings()
{
    const std::optional<Assessment>& found = m_analysis.found();
    if (!found) {
        return {};
    }
    const Map& map = m_document.map();
    Findings findings{.unused = found->isShortest ? found->unused : std::vector<Cell>()};
    if (found->solution && !isPuzzle(map) && starsEarned(map.info, found->solution->outcome) < 3) {
        findings.warning = message("The shortest solution found is too long for three stars.");
    }
    if (!showsDetails()) {
        return findings;
    }
    findings.details = editor::detailsOf(map, *found);
    findings.cycle = found->cycle;
    if (!found->seats) { // One snake need not fill an arena.
        findings.faults = found->faults;
    }
    if (isPuzzle(map) && found->solution) {
        findings.route = editor::routeOf(*found->solution);
    } else if (found->difficulty) {
        findings.deaths = found->difficulty->deaths;
    }
    return findings;
}

void VerdictBar::setStars()
{
    const Assessment& found = *m_analysis.found();
    MapInfo info = withProof(m_document.map().info, *found.solution);
    info.stars = found.stars;
    m_document.edit(&editor::MapEditor::setInfo, std::move(info), editor::MergeId::None);
}

void VerdictBar::showHeadline()
{
    const auto tell = [this](const Text& headline, Role role) {
        m_headline->setText(translated(headline));
        setRole(m_headline, role);
    };
    const Map& map = m_document.map();
    if (const std::optional<Assessment>& found = m_analysis.found()) {
        tell(editor::headlineOf(map, *found), roleOf(map, *found));
    } else if (m_analysis.isSearching()) {
        tell(isLevel(map) ? message("Solving…") : message("Testing…"), Role::Muted);
    } else {
        tell(message("It cannot be played yet"), Role::Error);
    }
}

void VerdictBar::refresh()
{
    const Map& map = m_document.map();
    const std::optional<Assessment>& found = m_analysis.found();
    const std::optional<StarMoves> stars = found ? found->stars : std::nullopt;
    const QString limits =
        stars ? QString("★★★ %1   ★★ %2").arg(stars->threeStars).arg(stars->twoStars) : "";
    showHeadline();
    m_stars->setText(isPuzzle(map) ? limits : "");
    m_setStars->setVisible(stars && !isPuzzle(map) && stars != map.info.stars);
    m_setStars->setToolTip(limits);
    m_searchLonger->setVisible(found && found->needsMoreTime);
    const Message details = isPuzzle(map) ? message("Route") : message("Details");
    m_details->setText(translated(details));
    m_details->setToolTip(translated(words::kWithKey(details, "F6")));
    m_details->setChecked(showsDetails());
    m_watch->setVisible(isLevel(map));
    m_watch->setEnabled(found && found->solution);
    emit findingsChanged(findings());
}

} // namespace snake::qt
