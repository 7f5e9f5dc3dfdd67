#include "ui/console/widgets/calendar.h"

namespace snake::console {
namespace {

using screens::Calendar;

constexpr int kDayColumns = 5;
constexpr int kWeekdays = Calendar::kWeekdays.size();

void drawWeeks(Canvas& canvas, Rect room, const Calendar& calendar)
{
    const auto placeOf = [&](int index) {
        return room.row(index / kWeekdays).after(index % kWeekdays * kDayColumns);
    };
    int index = 0;
    for (const Message& weekday : Calendar::kWeekdays) {
        canvas.write(placeOf(index++).leftmost(kDayColumns - 1), weekday, style::kFaint);
    }
    for (const Calendar::Day& day : calendar.days) {
        const Rect place = placeOf(index++);
        const Style usual = day.isPlayed ? style::kStrong : style::kFaint;
        canvas.write(place.leftmost(2), Text(day.number),
                     &day == &calendar.days.back() ? style::kField : usual, Align::Right);
        if (day.medal) {
            drawMedal(canvas, place.after(2).corner(), *day.medal);
        } else if (day.isPlayed) {
            canvas.put(place.after(2).corner(), U'·', usual);
        }
    }
    canvas.write(room.row(Calendar::kWeeks + 1), calendar.tally, style::kFaint);
}

} // namespace

int drawMedal(Canvas& canvas, Cell at, Medal medal)
{
    constexpr EnumTable<Medal, Glyph> kMarks({{Medal::Bronze, {U'●', {Colour::Yellow}}},
                                              {Medal::Silver, {U'◆', {Colour::White}}},
                                              {Medal::Gold, {U'★', {Colour::BrightYellow}}}});
    return canvas.put(at, kMarks[medal].character, kMarks[medal].style);
}

void drawCalendar(Canvas& canvas, Rect room, const Calendar& calendar)
{
    room = room.leftmost(kWeekdays * kDayColumns + 1);
    for (const Calendar::Prize& prize : calendar.prizes) {
        if (room.height == 0) {
            return;
        }
        const Style style = prize.isWon ? style::kTitle : style::kPlain;
        drawMedal(canvas, room.corner(), prize.medal);
        canvas.write(room.after(3), prize.name, style);
        canvas.write(room.leftmost(room.width - 4), Text(prize.score), style, Align::Right);
        room = room.below(1);
    }
    if (room.height > Calendar::kWeeks + 2) {
        drawWeeks(canvas, room.below(1), calendar);
    }
}

} // namespace snake::console
