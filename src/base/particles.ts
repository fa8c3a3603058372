// Korean particles, which take one of two forms by the last sound of the word before them.

type Ending = "vowel" | "rieul" | "consonant";

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const RIEUL = 8;
/** How each digit is read. A number that ends in 0 is read 영, 십, 백, 천 or 만, which all end as 영 does. */
const DIGITS = "영일이삼사오육칠팔구";
/** How the capitals are read that end in a consonant, when they are spelt out. */
const LETTERS: Readonly<Record<string, string>> = { L: "엘", M: "엠", N: "엔", R: "알" };

/** After a consonant, and after a vowel. */
const PAIRS = ["은 는", "이 가", "을 를", "과 와", "으로 로", "이나 나", "이라 라", "이며 며", "이면 면", "아 야"].map(
  (pair) => pair.split(" ") as [string, string],
);

/** "I" changes its own shape before these two. */
const CONTRACTIONS: Readonly<Record<string, string>> = { 이: "내가", 가: "내가", 의: "내" };

function endingOfSyllable(syllable: string): Ending {
  const final = (syllable.charCodeAt(0) - FIRST_SYLLABLE) % FINALS;
  return final === 0 ? "vowel" : final === RIEUL ? "rieul" : "consonant";
}

/** As the word would be written in Hangul: Paul is 폴, Tom 톰, Jack 잭 and Pat 팻, but Ernst 에른스트. */
function endingOfLatin(word: string): Ending {
  if (/(l|[^aeiou]le)$/i.test(word)) return "rieul";
  return /([mn]|ng|[aeiou][mn]e|ck|(?<![aeiou])[aeiou][bkpt])$/i.test(word) ? "consonant" : "vowel";
}

function endingOf(text: string): Ending {
  // Neither a remark in brackets nor a sign is read out before the particle.
  const spoken = text
    .normalize()
    .replace(/(?<=.)\([^()]*\)[^\p{L}\p{N}]*$/u, "")
    .replace(/[^\p{L}\p{N}%]+$/u, "");
  const last = spoken.at(-1) ?? "";
  if (/\d/.test(last)) return endingOfSyllable(DIGITS[Number(last)]!);
  if (/[가-힣]/.test(last)) return endingOfSyllable(last);
  if (/[A-Z]/.test(last)) return endingOfSyllable(LETTERS[last] ?? "이");
  return endingOfLatin(spoken);
}

/** `text` with the form of `particle` that suits it. Either form may be given, and may go on: 로는, 이라는. */
export function withParticle(text: string, particle: string): string {
  if (text === "나" && Object.hasOwn(CONTRACTIONS, particle)) return CONTRACTIONS[particle]!;
  const forms = PAIRS.flatMap((pair) => pair.map((form) => ({ pair, form })));
  const [found] = forms.filter(({ form }) => particle.startsWith(form)).sort((a, b) => b.form.length - a.form.length);
  if (!found) return text + particle;
  const [afterConsonant, afterVowel] = found.pair;
  const ending = endingOf(text);
  const isOpen = ending === "vowel" || (ending === "rieul" && afterVowel === "로");
  return text + (isOpen ? afterVowel : afterConsonant) + particle.slice(found.form.length);
}
