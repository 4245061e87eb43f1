/** Everyday English words that players also use as names. Such a name counts only where its capital singles it out. */
const WORDS = `
  a about after again air all an and angel any anything april are arm army arrow art as ash at august autumn away axe
  back bad bank bar bay be bear beast because bed before bell bill bird black blade blood blue boat body bone book both
  bow box boy bridge bright brook brother brown but by camp can captain castle cat cave chain chance charity chase child
  church city clay cliff cloud coast coin cold come company council country court cross crow crowd crown cup dark dawn
  day dead death deep did do doctor dog door down dream dusk dust each earth east edge end enemy even evening every eye
  face faith fall family far farm fate father fear field fire first fish flame flint floor fog for ford forest fort
  fortune fox frank friend from frost garden gate ghost girl glass glory go god gold good grace grant grass grave gray
  green grey ground guard guy had hall hand harbor harbour has have hazel he head heart help her here hill him his hold
  holly home honor honour hope horse hour house how hunter i ice if in inn iron is island it its ivy jack joy just
  justice keep key king knife lady lake land last law letter life light like little long look lord love luck magic man
  many map march mark market master max may me mercy might mill mine mist moon more morning most mother mountain my name
  never new night no nobody none north not nothing now of oh old on once one only or order other others our out over
  pass past pat path patience peace people pike place port queen rain raven ray red reed rich ring river road rob rock
  roof room rope rose run rust sage salt sand sea shadow she ship shore silence silver sister sky smoke snow so some
  someone something song south spring square stair star steel still stone storm story stranger street sue summer sun
  sword table temple than that the their them then there these they thing this those thorn three through tide time to
  today too tower town tree truth two under up us valley village voice wall war was watch water way we well were west
  what when where which while white who why will wind window winter with wolf woman wood woods word world would yes yet
  you young your`;

const COMMON = new Set(WORDS.trim().split(/\s+/));

/** `key` is in lower case. A word of two letters is too short to be trusted in any language. */
export function isCommon(key: string): boolean {
  return COMMON.has(key) || /^\p{Ll}{1,2}$/u.test(key);
}
