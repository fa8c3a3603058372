import { message, type Value } from "../../../base/message.ts";

const twoDigits = (value: number): string => String(value).padStart(2, "0");

export function localDay(time: string | Date): { month: string; day: string } {
  const date = new Date(time);
  return { month: twoDigits(date.getMonth() + 1), day: twoDigits(date.getDate()) };
}

/** To the minute. In English, "2026-12-25 18:04". */
export function localTime(time: string | Date): Value {
  const date = new Date(time);
  const [hour, minute] = [twoDigits(date.getHours()), twoDigits(date.getMinutes())];
  return message("saved-time", { year: date.getFullYear(), ...localDay(date), hour, minute });
}
