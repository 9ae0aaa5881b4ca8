const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** In lower case, without the last full stop. */
export interface Abbreviations {
  /** Something always follows these, so they never end a sentence. */
  leading: ReadonlySet<string>;
  /** Abbreviations only before a number: "No. 5", but "I said no." */
  beforeNumber: ReadonlySet<string>;
  /** These end a sentence only before a word that often starts one. */
  trailing: ReadonlySet<string>;
  starters: ReadonlySet<string>;
}

export const ENGLISH: Abbreviations = {
  leading: setOf(
    'mr mrs ms mx messrs mme mlle prof rev hon gov pres capt lt col sgt cpl maj adm cmdr supt insp fr mt e.g i.e cf viz vs v approx esp incl',
  ),
  beforeNumber: setOf(
    'no nos fig figs p pp vol vols ch chap sec art eq ex op para c ca b d m r fl est tel ext ref jan feb mar apr jun jul aug sep sept oct nov dec',
  ),
  trailing: setOf(
    'dr st sen rep gen jr sr esq etc al inc ltd co corp bros dept univ assn ave blvd rd ft oz lb lbs tsp tbsp hr hrs ph.d ed eds trans jan feb aug sept oct nov dec calif',
  ),
  starters: setOf(
    'A After All Also Although An And Are As At Because Before Both But By Can Did Do Does Each Even Every Everyone For From He Her Here His How However I If In Is It Its Later Let Many Most My Next No Nobody Not Now On Once One Our Please She Since So Some That The Their Then There These They This Those Though Thus To Today We What When Where Which While Who Why With Yes Yet You Your',
  ),
};

export const NORWEGIAN: Abbreviations = {
  leading: setOf(
    'f.eks bl.a dvs jf jfr ca pga iflg ifm evt hhv inkl ekskl hr fru prof dr st adm dir mht vs pr',
  ),
  beforeNumber: setOf('nr kl kr s kap fig tlf jan feb mar apr jun jul aug sep sept okt nov des'),
  trailing: setOf('osv etc mv mm m.m o.l m.fl mill mrd jr sr co'),
  starters: setOf(
    'Da De Den Denne Der Derfor Det Dette Du En Et Etter For Han Her Hun Hva I Jeg Men Når Nå Og På Så Vi',
  ),
};
