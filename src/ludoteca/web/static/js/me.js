/** Reloading must not send the form again: a new recovery code would void the one just written down. */

history.replaceState(null, "", location.pathname.replace(/\/me\/\w+$/, "/me"));
